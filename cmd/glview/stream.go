package main

import (
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/glview/internal/job/render"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/videoenc"
)

// stdinFile is the file, if any, that the shell has opened as standard input.
const stdinFile = "/dev/stdin"

func formatFlag(cmd *cobra.Command, format *videoenc.StreamFormat) {
	cmd.Flags().Func("format", "with -o -, write `FORMAT`: y4m, mkv (which has sound) or rgba (default: rgba)", func(name string) error {
		switch *format = videoenc.StreamFormat(strings.ToLower(name)); *format {
		case "rgba":
			*format = ""
		case videoenc.Y4M, videoenc.Matroska:
		default:
			return errors.New("give y4m, mkv or rgba")
		}
		return nil
	})
}

// connect gives a job the command's standard output and error, and checks its output.
func connect(cmd *cobra.Command, job *render.Job) error {
	job.Output.Stdout, job.Log = cmd.OutOrStdout(), cmd.ErrOrStderr()
	if job.Output.Path != "-" && cmd.Flags().Changed("format") {
		return usageError(cmd, "--format is for -o -; the ending of a file's name picks its format")
	}
	if pipe, isFile := job.Output.Stdout.(*os.File); isFile && job.Output.Path == "-" {
		ffmpeg.Enlarge(pipe)
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a write then fails, and the job tidies up
	}
	return job.Output.Check()
}
