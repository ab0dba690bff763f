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
		Short: "Draw a scene to a picture",
		Long: `Draw the inputs, stacked from bottom to top, and write the result.

An INPUT is a scene file, a picture, a demo's name or a layer written inline.`,
		Example: `  glview render scene.yaml -o out.png
  glview render sprite.png --key top-left -o cutout.png
  glview render map.jpg '{image: ship.png, key: magenta, at: [300, 200]}' -o out.jpg
  glview render window --backend gl -o - | sha256sum`,
	}
	var out render.Output
	cmd.Flags().StringVarP(&out.Path, "output", "o", "", "write to `OUT`: a .png or .jpg file, or - for raw RGBA on standard output")
	cmd.Flags().Func("quality", fmt.Sprintf("write JPEG at quality `N`, from 1 to 100 (default: %d)", imagefile.DefaultQuality),
		wholeNumber(&out.Picture.Quality, 1, 100))
	loading, drawing := sceneFlags(cmd), backendFlags(cmd, "auto")

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) == 0 || out.Path == "" {
			return usageError(cmd, "render needs an input and an output, as in: glview render window -o out.png")
		}
		if err := out.Check(); err != nil {
			return err
		}
		s, err := loadApartFrom(out.Path, inputs, *loading)
		if err != nil {
			return err
		}
		out.Stdout = cmd.OutOrStdout()
		return render.Scene(out, s, *drawing)
	}
	return cmd
}

// loadApartFrom loads a scene, unless it reads the file that is to be written.
func loadApartFrom(output string, inputs []string, opts scenefile.Options) (*timeline.Scene, error) {
	stack, err := scenefile.Open(inputs, opts)
	if err != nil {
		return nil, err
	}
	s, err := stack.Build()
	if err != nil {
		return nil, err
	}
	return s, outfile.CheckApart(output, stack.Files())
}
