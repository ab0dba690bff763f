package main

import (
	"cmp"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
)

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff WANT GOT",
		Short: "Compare two pictures, pixel for pixel",
		Long: `Compare the pixels of two pictures, with no tolerance.

The exit status is 0 if they are the same, and 1 if they differ.`,
		Example: `  glview diff before.png after.png
  glview diff before.png after.png --diff where.png`,
	}
	picture := diffFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) != 2 {
			return usageError(cmd, "diff needs two pictures")
		}
		if err := picture.check(paths); err != nil {
			return err
		}
		var pair [2]*image.NRGBA
		for i, path := range paths {
			file, err := imagefile.Read(path)
			if err != nil {
				return err
			}
			pair[i] = pixelsOf(file.Picture)
		}
		want, got, out := pair[0], pair[1], cmd.OutOrStdout()
		difference := compare.Pictures(want, got)
		if difference == nil {
			fmt.Fprintf(out, "The same in every pixel (%d×%d).\n", want.Rect.Dx(), want.Rect.Dy())
			return nil
		}
		if a, b := want.Rect.Size(), got.Rect.Size(); a != b {
			fmt.Fprintf(out, "The sizes differ: want %d×%d, got %d×%d.\n", a.X, a.Y, b.X, b.Y)
		}
		fmt.Fprintln(out, difference)
		return picture.differ(want, got)
	}
	return cmd
}

// pixelsOf returns p's own pixels as an image, for reading only.
func pixelsOf(p *scene.Picture) *image.NRGBA {
	pix, stride := p.Pixels()
	return &image.NRGBA{Pix: raster.Bytes(pix), Stride: 4 * stride, Rect: p.Bounds()}
}

// A diffPicture is the file that --diff names, if any.
type diffPicture struct{ path string }

func diffFlag(cmd *cobra.Command) *diffPicture {
	d := new(diffPicture)
	cmd.Flags().StringVar(&d.path, "diff", "", "if pixels differ, write a picture of where to `FILE`")
	return d
}

// check refuses a name that cannot be written, or that would replace an input.
func (d *diffPicture) check(inputs []string) error {
	if d.path == "" {
		return nil
	}
	return cmp.Or(imagefile.CheckName(d.path), outfile.FindInputs(inputs).CheckApart(d.path), outfile.Check(d.path))
}

// differ writes the picture if one was asked for, and returns [errDiffer].
func (d *diffPicture) differ(want, got *image.NRGBA) error {
	if d.path == "" {
		return errDiffer
	}
	return cmp.Or(imagefile.Write(d.path, compare.Highlight(want, got), imagefile.Options{}), errDiffer)
}
