package main

import (
	"github.com/spf13/cobra"

	"example.com/glview/internal/job/backend"
)

func infoCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "info",
		Short:   "Show the devices, their limits, and which backend auto takes",
		Example: "  glview info",
		Args:    cobra.NoArgs,
		Run:     func(cmd *cobra.Command, _ []string) { backend.Describe(cmd.OutOrStdout()) },
	}
}
