package main

import (
	"runtime"

	"github.com/spf13/cobra"
)

const maxThreads = 1024

// threadsFlag adds --threads to every command. Go's scheduler keeps to the
// limit, so it holds for all work however that is nested, and for the collector.
func threadsFlag(root *cobra.Command) {
	var threads int
	for _, cmd := range root.Commands() {
		cmd.Flags().Func("threads", "do all work on at most `N` threads (default: one for each core)",
			wholeNumber(&threads, 0, maxThreads))
	}
	root.PersistentPreRun = func(*cobra.Command, []string) {
		if threads > 0 {
			runtime.GOMAXPROCS(min(threads, runtime.NumCPU()))
		}
	}
}
