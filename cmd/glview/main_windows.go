package main

import (
	"os"

	"github.com/spf13/cobra"
)

// Cobra refuses to run if Explorer started it, which would include a shortcut to
// 'glview view'. Only a bare double click needs telling to use a terminal.
//
//nolint:gochecknoinits // It is set once, for every command.
func init() {
	if len(os.Args) > 1 {
		cobra.MousetrapHelpText = ""
	}
}
