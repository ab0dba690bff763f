// Package render draws a scene's frames and writes them out.
package render

import (
	"fmt"
	"image"
	"io"

	"example.com/glview/imagefile"
	"example.com/glview/internal/backend"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// rawPath is the output name that stands for raw RGBA on standard output.
const rawPath = "-"

// An Output says where frames go.
type Output struct {
	Path    string    // a picture file, or "-"
	Stdout  io.Writer // takes the raw pixels for "-"
	Picture imagefile.Options
}

// Check reports whether the output's format is known, before any work is done.
func (o Output) Check() error {
	if o.Path == rawPath {
		return nil
	}
	return imagefile.CheckName(o.Path)
}

// frames returns how many of a scene's frames the output takes.
func (o Output) frames(s *timeline.Scene) int {
	if o.Path == rawPath {
		return s.Frames()
	}
	return 1
}

func (o Output) write(img *image.NRGBA) error {
	if o.Path != rawPath {
		return imagefile.Write(o.Path, img, o.Picture)
	}
	grid := raster.View(img)
	rows := 1
	if grid.Stride == grid.Size.X {
		rows = grid.Size.Y // no gaps between rows, so one write does
	}
	for y := 0; y < grid.Size.Y; y += rows {
		if _, err := o.Stdout.Write(raster.Bytes(grid.Pix[y*grid.Stride:][:rows*grid.Size.X])); err != nil {
			return err
		}
	}
	return nil
}

// Scene draws s on the backend that opts ask for, and writes it to out.
func Scene(out Output, s *timeline.Scene, opts backend.Options) error {
	frames := out.frames(s)
	opts.Work = int64(s.Size.X) * int64(s.Size.Y) * int64(len(s.Layers)) * int64(frames)
	b, err := backend.Open(opts)
	if err != nil {
		return err
	}
	defer b.Close()
	canvas, err := b.NewCanvas(s.Size)
	if err != nil {
		return err
	}
	defer canvas.Close()

	player := s.Play()
	defer player.Close()
	for n := range frames {
		img, err := draw(canvas, player, n)
		if err != nil {
			return fmt.Errorf("drawing frame %d on %s: %w", n, b.Name, err)
		}
		if err := out.write(img); err != nil {
			return err
		}
	}
	return nil
}

func draw(canvas scene.Canvas, player *timeline.Player, n int) (*image.NRGBA, error) {
	f, err := player.Frame(n)
	if err != nil {
		return nil, err
	}
	if err := canvas.Draw(f); err != nil {
		return nil, err
	}
	return canvas.Read()
}
