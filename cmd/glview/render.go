package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render INPUT... -o OUT",
		Short: "Draw a scene to a picture, an animation or a video",
		Long: `Draw the inputs, stacked from bottom to top, and write the result.

An INPUT is a scene file, a picture, a demo's name or a layer written inline.`,
		Example: `  glview render scene.yaml -o out.png
  glview render sprite.png --key top-left -o cutout.png
  glview render map.jpg '{image: ship.png, key: magenta, at: [300, 200]}' -o out.jpg
  glview render --each *.pcx --key top-left -o 'out/{name}.png'
  glview render '{fog: exp2}' --size 1280x720 --matte -o fog.png
  glview render scene.yaml -o out.gif
  glview render scene.yaml -o out.mp4 --ffmpeg-args "-c:v libx265 -crf 24"
  glview render scene.yaml --frames 30:60 -o frames/f_%04d.png
  glview render window --backend gl -o - | sha256sum`,
	}
	job, each := outputFlags(cmd)
	frames, loading, drawing := framesFlag(cmd), sceneFlags(cmd), backendFlags(cmd, "auto")

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) == 0 || job.Output.Path == "" {
			return usageError(cmd, "render needs an input and an output, as in: glview render window -o out.png")
		}
		job.Frames, job.Backend, job.Output.Stdout, job.Log = *frames, *drawing, cmd.OutOrStdout(), cmd.ErrOrStderr()
		if err := job.Output.Check(); err != nil {
			return err
		}
		if *each {
			return interruptibly(render.Batch{Job: *job, Inputs: inputs, Task: rendering(*loading)}.Run)
		}
		if strings.Contains(job.Output.Path, render.NameField) {
			return usageError(cmd, render.NameField+" in the output needs --each")
		}
		if err := job.Check(); err != nil {
			return err
		}
		return interruptibly(func(ctx context.Context) (err error) {
			if job.Scene, job.Output.Inputs, err = load(inputs, *loading); err != nil {
				return err
			}
			return job.Run(ctx)
		})
	}
	return cmd
}

// outputFlags adds the flags that say what is written.
func outputFlags(cmd *cobra.Command) (job *render.Job, each *bool) {
	job = new(render.Job)
	flags := cmd.Flags()
	flags.StringVarP(&job.Output.Path, "output", "o", "",
		"write to `OUT`: a .png, .jpg or .bmp picture, a .gif, .webp or .apng picture or animation, an .mp4, .mov, .webm or .mkv video, numbered files such as f_%04d.png, or - for raw RGBA on standard output")
	flags.Func("quality", fmt.Sprintf("write JPEG, or lossy WebP, at quality `N`, from 1 to 100 (default: %d for JPEG, lossless for WebP)", imagefile.DefaultQuality),
		wholeNumber(&job.Output.Picture.Quality, 1, 100))
	flags.BoolVar(&job.Output.Matte, "matte", false, "write the result's coverage as a grey picture, which can serve as a mask")
	flags.Func("ffmpeg-args", "encode video with these ffmpeg `OPTIONS` in place of the usual settings", func(text string) (err error) {
		job.Output.FFmpegArgs, err = videoenc.ParseArgs(text)
		return err
	})
	return job, flags.Bool("each", false, "draw each input by itself, to OUT with the input's name in place of {name}")
}

// A rendering is the [render.Task] of drawing each input by itself.
type rendering scenedoc.Options

func (r rendering) Files(input string) []string {
	stack, err := scenedoc.Open([]string{input}, scenedoc.Options{Demos: r.Demos})
	if err != nil {
		return nil // Run reports what is wrong
	}
	return stack.Files()
}

func (r rendering) Run(ctx context.Context, job render.Job, input string, admit func(int) error) (err error) {
	r.Admit = admit
	if job.Scene, err = scenedoc.Load([]string{input}, scenedoc.Options(r)); err != nil {
		return err
	}
	return job.Run(ctx)
}

// load returns a scene and the files that it reads.
func load(inputs []string, opts scenedoc.Options) (*timeline.Scene, outfile.Inputs, error) {
	stack, err := scenedoc.Open(inputs, opts)
	if err != nil {
		return nil, nil, err
	}
	s, err := stack.Build()
	return s, outfile.FindInputs(stack.Files()), err
}
