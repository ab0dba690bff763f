package main

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/glview/assets"
	"example.com/glview/cpu"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/job/backend"
)

// addCompletion teaches shells the names that root's commands take, and adds
// the command that prints the shells' scripts.
func addCompletion(root *cobra.Command) {
	for _, cmd := range root.Commands() {
		switch {
		case strings.Contains(cmd.Use, "INPUT"):
			cmd.ValidArgsFunction = completeInput
		case cmd.Use == cmd.Name():
			cmd.ValidArgsFunction = cobra.NoFileCompletions
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			// This fails only for a flag that is absent or has its completion.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, completeFlag(flag))
		})
	}
	root.AddCommand(completionCommand())
}

func completeFlag(flag *pflag.Flag) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
		value, _ := pflag.UnquoteUsage(flag)
		if slices.Contains([]string{"FILE", "OUT", "BG", "OLD.json"}, value) {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return flagValues(cmd, flag.Name), cobra.ShellCompDirectiveNoFileComp
	}
}

func flagValues(cmd *cobra.Command, flag string) (values []string) {
	switch flag {
	case "backend":
		return backendNames(cmd.Name() == "bench")
	case "kernels":
		return cpu.InstructionSets()
	case "filter":
		return []string{"linear", "nearest"}
	case "key":
		return []string{"top-left", "bottom-left", "screen"}
	case "scenes":
		return append(workload.Names(), "all")
	case "sizes":
		for _, size := range workload.Sizes() {
			values = append(values, size.Name)
		}
		return append(values, "all")
	}
	return nil
}

func backendNames(withBaseline bool) []string {
	names := []string{"auto", "gl", "gl-fragment", "gl-compute", "cpu", "ref"}
	if withBaseline {
		return append(names, backend.Baseline)
	}
	return names
}

// completeInput offers demos. A shell offers files only when it is given
// nothing, so those that a demo would hide are listed too.
func completeInput(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(assets.Demos(), func(demo string) bool { return !strings.HasPrefix(demo, typed) })
	if len(names) > 0 {
		files, _ := os.ReadDir(".") // an unreadable folder has nothing to offer
		for _, file := range files {
			if name := file.Name(); strings.HasPrefix(name, typed) && name[0] != '.' {
				names = append(names, name)
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a script with which a shell completes commands, flags and names",
		Long: `Print a completion script for bash, zsh, fish or powershell. Load it from the
shell's start-up file, or save it where the shell looks for such scripts.
Bash needs the bash-completion package, and zsh needs compinit.`,
		Example: `  glview completion bash > ~/.local/share/bash-completion/completions/glview
  glview completion zsh > "${fpath[1]}/_glview"
  glview completion fish > ~/.config/fish/completions/glview.fish
  glview completion powershell | Out-String | Invoke-Expression`,
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch strings.ToLower(strings.Join(args, " ")) {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return usageError(cmd, "name one shell: "+strings.Join(cmd.ValidArgs, ", "))
		},
	}
}
