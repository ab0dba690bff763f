// Glview lays pictures over one another, with the same bytes on every GPU and
// CPU. Run "glview help" for its commands.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/assets"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/core/windowing"
)

// The exit statuses.
const (
	exitDone   = 0
	exitDiffer = 1
	exitError  = 2
)

// errDiffer ends a command that has already said which pixels differ.
var errDiffer = errors.New("pixels differ")

func main() {
	go memory.Guard(func(err error) {
		fmt.Fprintln(os.Stderr, "glview:", err)
		os.Exit(exitError)
	})
	program := func() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }
	if runtime.GOOS == "darwin" {
		windowing.LendMainThread(program)
	} else {
		program()
	}
}

func run(args []string, stdout, stderr io.Writer) int {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0)) // undoes --threads
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	switch err := root.Execute(); {
	case err == nil:
		return exitDone
	case errors.Is(err, errDiffer):
		return exitDiffer
	default:
		fmt.Fprintln(stderr, "glview:", oneLine(err))
		return exitError
	}
}

// oneLine joins a message's lines, as in cobra's suggestions or a driver's log.
func oneLine(err error) string {
	return strings.Join(strings.FieldsFunc(err.Error(), func(r rune) bool { return r == '\n' || r == '\t' }), " ")
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "glview",
		Short: "Lay pictures over one another, with the same bytes on every GPU and CPU",
		Long: `glview lays pictures over one another with colour keys, masks, alpha blending
and fog. A scene gives the same bytes on every GPU and CPU.

An INPUT is a scene file, a picture, a video, a layer written inline such as
'{fog: exp2}', or the name of a demo: ` + strings.Join(assets.Demos(), ", ") + `.

Exit status: 0 done, 1 pixels differ, 2 anything else.`,
		Example: `  glview render window -o window.png
  glview render photo.jpg '{fog: exp2}' -o foggy.png
  glview verify`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, explainFlag(cmd, err)) })
	root.AddCommand(viewCommand(), renderCommand(), keyCommand(), sheetCommand(), verifyCommand(), diffCommand(), benchCommand(), shadersCommand(), infoCommand(), schemaCommand())
	threadsFlag(root)
	addCompletion(root)
	return root
}

func usageError(cmd *cobra.Command, problem string) error {
	return fmt.Errorf("%s; see '%s --help'", problem, cmd.CommandPath())
}
