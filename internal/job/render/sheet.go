package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/glview/cpu"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/headings"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// Headings are a sprite drawn at evenly spaced angles.
type Headings struct {
	sheet   *headings.Sheet
	picture *scene.Picture // its group, drawn
	count   int
	centred bool // whether it turns about the middle of a cell
}

// DrawHeadings turns the only layer of s, as it is in the first frame. Unless
// filter is nil it replaces the layer's own.
func DrawHeadings(s *timeline.Scene, count int, filter *scene.Filter) (*Headings, error) {
	if len(s.Layers) != 1 {
		return nil, fmt.Errorf("a sheet is made of one layer, not %d; render them to a picture first", len(s.Layers))
	}
	if s.Layers[0].Headings != 0 {
		return nil, errors.New("the layer has headings already; take out its `step` or `cell: heading`")
	}
	turned := *s // of large text that is upright, a frame has only what is on the canvas
	turned.Layers = slices.Clone(s.Layers)
	if l := &turned.Layers[0]; l.HasText() {
		l.Headings = count
	}
	player := turned.Play()
	defer player.Close()
	f, err := player.Frame(0)
	if err != nil {
		return nil, err
	}
	if len(f.Layers) == 0 {
		return nil, errors.New("the layer does not show in the first frame; take out its `from`, or whatever hides it")
	}
	layer := f.Layers[0]
	if filter != nil {
		layer.Filter = *filter
	}
	sheet, err := headings.LayOut(&layer, count)
	if err != nil {
		return nil, err
	}
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		return nil, err
	}
	defer renderer.Close()
	img, err := scene.Render(renderer, sheet.Group)
	if err != nil {
		return nil, err
	}
	return &Headings{sheet: sheet, picture: scene.Adopt(img), count: count, centred: layer.Anchor == nil}, nil
}

// Write writes one picture or, to a numbered output, one for each cell. Then it
// says how a scene can use them.
func (h *Headings) Write(ctx context.Context, out Output, log io.Writer) error {
	if out.kind() == videoFile {
		return fmt.Errorf("%s: a sheet is a picture; write a .png, or numbered files", out.Path)
	}
	picture, grid := h.picture, h.sheet.Grid
	if out.kind() != numberedPictures {
		grid = scene.Sheet{}
	}
	size := picture.Size()
	cells := sequence{size: grid.Rect(size, 0).Size(), end: grid.Count(size), draw: func(n int) (frame, error) {
		return frame{pixels: raster.Copy(picture.Crop(grid.Rect(size, n))), number: n}, nil
	}}
	if err := out.checkApart(0, cells.end); err != nil {
		return err
	}
	if err := out.write(ctx, cells, log); err != nil {
		return err
	}
	out.noteLeftovers(log, cells.end)
	if out.kind() != rawPixels {
		log = out.Stdout
	}
	h.describe(log, out)
	return nil
}

func (h *Headings) describe(w io.Writer, out Output) {
	cell, size := h.sheet.Grid.Cell, h.picture.Size()
	if poses := h.sheet.Grid.Count(size) / h.count; poses > 1 {
		fmt.Fprintf(w, "%d headings of %d×%d pixels for each of %d cells in turn.\n", h.count, cell.X, cell.Y, poses)
		return
	}
	fmt.Fprintf(w, "%d headings of %d×%d pixels", h.count, cell.X, cell.Y)
	if out.kind() == numberedPictures {
		fmt.Fprintf(w, ", from %s to %s.\n", out.names()(0), out.names()(h.count-1))
		return
	}
	anchor := "center"
	if !h.centred {
		anchor = fmt.Sprintf("[%g, %g]", h.sheet.Anchor.X.Pixels(), h.sheet.Anchor.Y.Pixels())
	}
	fmt.Fprintf(w, " on a sheet of %d×%d. In a scene:\n  - image: %q\n    sheet: [%d, %d]\n    cell: heading\n    anchor: %s\n",
		size.X, size.Y, out.Path, cell.X, cell.Y, anchor)
}
