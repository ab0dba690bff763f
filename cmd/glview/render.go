package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/glview/imagefile"
	"example.com/glview/internal/outfile"
	"example.com/glview/internal/render"
	"example.com/glview/scenefile"
	"example.com/glview/timeline"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render INPUT... -o OUT",
		Short: "Draw a scene to a picture or an animation",
		Long: `Draw the inputs, stacked from bottom to top, and write the result.

An INPUT is a scene file, a picture, a demo's name or a layer written inline.`,
		Example: `  glview render scene.yaml -o out.png
  glview render sprite.png --key top-left -o cutout.png
  glview render map.jpg '{image: ship.png, key: magenta, at: [300, 200]}' -o out.jpg
  glview render scene.yaml -o out.gif
  glview render scene.yaml --frames 30:60 -o frames/f_%04d.png
  glview render window --backend gl -o - | sha256sum`,
	}
	var job render.Job
	flags := cmd.Flags()
	flags.StringVarP(&job.Output.Path, "output", "o", "",
		"write to `OUT`: a .png, .jpg or .gif file, numbered files such as f_%04d.png, or - for raw RGBA on standard output")
	flags.Func("frames", "draw only frames `A:B`, counted from 0 and without B; also A:, :B or one frame N",
		func(text string) (err error) {
			job.Frames, err = render.ParseRange(text)
			return err
		})
	flags.Func("quality", fmt.Sprintf("write JPEG at quality `N`, from 1 to 100 (default: %d)", imagefile.DefaultQuality),
		wholeNumber(&job.Output.Picture.Quality, 1, 100))
	loading, drawing := sceneFlags(cmd), backendFlags(cmd, "auto")

	cmd.RunE = func(cmd *cobra.Command, inputs []string) (err error) {
		if len(inputs) == 0 || job.Output.Path == "" {
			return usageError(cmd, "render needs an input and an output, as in: glview render window -o out.png")
		}
		job.Backend, job.Output.Stdout, job.Log = *drawing, cmd.OutOrStdout(), cmd.ErrOrStderr()
		if err := job.Output.Check(); err != nil {
			return err
		}
		if job.Scene, job.Output.Inputs, err = load(inputs, *loading); err != nil {
			return err
		}
		return interruptibly(job.Run)
	}
	return cmd
}

// load returns a scene and the files that it reads.
func load(inputs []string, opts scenefile.Options) (*timeline.Scene, outfile.Inputs, error) {
	stack, err := scenefile.Open(inputs, opts)
	if err != nil {
		return nil, nil, err
	}
	s, err := stack.Build()
	return s, outfile.FindInputs(stack.Files()), err
}
