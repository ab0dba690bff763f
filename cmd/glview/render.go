package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/media/live"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render INPUT... -o OUT",
		Short: "Draw a scene to a picture, an animation or a video",
		Long: `Draw the inputs, stacked from bottom to top, and write the result.

An INPUT is a scene file, a picture, a video, a demo's name or a layer written
inline. A camera, a named pipe, or - for standard input is played as it comes,
until it ends or you press Ctrl-C.`,
		Example: `  glview render scene.yaml -o out.png
  glview render sprite.png --key top-left -o cutout.png
  glview render map.jpg '{image: ship.png, key: magenta, at: [300, 200]}' -o out.jpg
  glview render --each *.pcx --key top-left -o 'out/{name}.png'
  glview render --each *.jpg '{image: logo.png, at: bottom-right}' -o 'out/{name}.jpg'
  glview render card.yaml --set name=Ada -o ada.png
  glview render card.yaml --data people.csv -o 'cards/{name}.png'
  glview render '{fog: exp2}' --size 1280x720 --matte -o fog.png
  glview render scene.yaml -o out.gif
  glview render scene.yaml -o out.mp4 --ffmpeg-args "-c:v libx265 -crf 24"
  glview render scene.yaml --frames 30:60 -o frames/f_%04d.png
  glview render /dev/video0 '{text: Live, at: top-left}' -o recording.mp4
  glview render traffic -o - --format y4m | ffplay -
  glview render window --backend gl -o - | sha256sum`,
	}
	job, each := outputFlags(cmd)
	frames, loading, drawing := framesFlag(cmd), sceneFlags(cmd), backendFlags(cmd, "auto")
	table := cmd.Flags().String("data", "", "draw once for each row of `FILE.csv`, whose columns set variables; {NAME} in OUT is that column")

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) == 0 || job.Output.Path == "" {
			return usageError(cmd, "render needs an input and an output, as in: glview render window -o out.png")
		}
		job.Frames, job.Backend = *frames, *drawing
		if err := connect(cmd, job); err != nil {
			return err
		}
		switch isTable := cmd.Flags().Changed("data"); {
		case isTable && *table == "":
			return usageError(cmd, "--data needs the name of a CSV file")
		case isTable && *each:
			return usageError(cmd, "--each and --data do not go together; name the files in a column, and use it in a layer such as '{image: \"${photo}\"}'")
		case !isTable && !*each && strings.Contains(job.Output.Path, render.NameField):
			return usageError(cmd, render.NameField+" in the output needs --each or --data")
		}
		loading.Live = live.NewInputs()
		defer loading.Live.Close()
		return interruptibly(loading.Live, func(ctx context.Context) (err error) {
			var batch render.Batch
			switch {
			case *each:
				batch, err = eachFile(*job, inputs, *loading)
			case *table != "":
				batch, err = eachRow(*job, inputs, *loading, *table)
			default:
				return renderOne(ctx, *job, inputs, *loading)
			}
			if err != nil {
				return err
			}
			return batch.Run(ctx)
		})
	}
	return cmd
}

func renderOne(ctx context.Context, job render.Job, inputs []string, opts scenedoc.Options) error {
	if err := job.Check(); err != nil {
		return err
	}
	stack, err := scenedoc.Open(inputs, opts)
	if err != nil {
		return err
	}
	job.Output.Inputs = outfile.FindInputs(append(stack.Files(), stdinFile))
	return draw(ctx, job, stack, new(scenedoc.Shared))
}

// outputFlags adds the flags that say what is written.
func outputFlags(cmd *cobra.Command) (job *render.Job, each *bool) {
	job = new(render.Job)
	flags := cmd.Flags()
	flags.StringVarP(&job.Output.Path, "output", "o", "",
		"write to `OUT`: a .png, .jpg or .bmp picture, a .gif, .webp or .apng picture or animation, an .mp4, .mov, .webm or .mkv video, numbered files such as f_%04d.png, or - for standard output")
	formatFlag(cmd, &job.Output.Format)
	flags.Func("quality", fmt.Sprintf("write JPEG, or lossy WebP, at quality `N`, from 1 to 100 (default: %d for JPEG, lossless for WebP)", imagefile.DefaultQuality),
		wholeNumber(&job.Output.Picture.Quality, 1, 100))
	flags.BoolVar(&job.Output.Matte, "matte", false, "write the result's coverage as a grey picture, which can serve as a mask")
	flags.Func("ffmpeg-args", "encode video with these ffmpeg `OPTIONS` in place of the usual settings", func(text string) (err error) {
		job.Output.FFmpegArgs, err = videoenc.ParseArgs(text)
		return err
	})
	return job, flags.Bool("each", false, "draw each file by itself, to OUT with the file's name in place of {name}")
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
