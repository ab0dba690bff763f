package timeline

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

const (
	// crowdedBytes is how much the pictures of labels take before it pays to
	// look for those that others hide.
	crowdedBytes = 64 << 20

	// separateBytes is the most that they may take. Labels that lie under so many
	// are merged into one picture.
	separateBytes = 192 << 20
)

// crowdedLabels bounds the memory of very many labels. It keeps its last result,
// which serves for as long as they stand still.
type crowdedLabels struct {
	tags  []tag
	style labelStyle

	separate []int          // among the runs, from the top down
	merged   *scene.Picture // as large as the canvas, or nil
	runs     []run          // scratch
}

// thin returns the runs that are to be drawn as layers of their own. If it has
// merged others, it appends a layer for those to out.
func (c *crowdedLabels) thin(out []scene.Layer, all *labels, style labelStyle) ([]scene.Layer, []run, error) {
	if style != c.style || !slices.Equal(all.tags, c.tags) {
		c.style, c.tags = labelStyle{}, append(c.tags[:0], all.tags...)
		if err := c.sortOut(all, style); err != nil {
			return nil, nil, err
		}
		c.style = style
	}
	if c.merged != nil {
		out = append(out, scene.Layer{Picture: c.merged})
	}
	c.runs = c.runs[:0]
	for _, i := range slices.Backward(c.separate) {
		c.runs = append(c.runs, all.runs[i])
	}
	return out, c.runs, nil
}

// sortOut goes from the top down, past the labels that are wholly hidden.
func (c *crowdedLabels) sortOut(all *labels, style labelStyle) error {
	c.separate, c.merged = c.separate[:0], nil
	hidden, radius := newBitmap(style.canvas), all.letterings.radius
	bytes := 0
	for i, r := range slices.Backward(all.runs) {
		box := r.part.Inset(-radius)
		if r.isUnder(hidden, box) {
			continue
		}
		bytes += all.letterings.bytes(r.part)
		if bytes > separateBytes && len(c.separate) > 0 {
			return c.merge(all, all.runs[:i+1], hidden, style)
		}
		drawn, err := all.letterings.get(r.tags[0].label, r.part)
		if err != nil {
			return err
		}
		c.separate = append(c.separate, i)
		for _, t := range r.tags {
			if style.edge.A == 255 && style.fade == 0 && t.fade == 0 {
				hidden.setSolid(drawn.outline, box.Min.Add(t.corner))
			}
		}
	}
	return nil
}

// isUnder reports whether a box beside each of the run's tags is wholly hidden.
func (r run) isUnder(hidden bitmap, box image.Rectangle) bool {
	return !slices.ContainsFunc(r.tags, func(t tag) bool { return !hidden.allSet(box.Add(t.corner)) })
}

// merge draws runs into one picture, and keeps none of their own.
func (c *crowdedLabels) merge(all *labels, runs []run, hidden bitmap, style labelStyle) error {
	if err := memory.Check(4 * style.canvas.X * style.canvas.Y); err != nil {
		return fmt.Errorf("drawing so many labels %w; use fewer, or a smaller canvas", err)
	}
	img, canvas := raster.New(style.canvas)
	for _, r := range runs {
		box := r.part.Inset(-all.letterings.radius)
		if r.isUnder(hidden, box) {
			continue
		}
		drawn := all.letterings.draw(r.tags[0].label, r.part)
		if drawn.err != nil {
			return drawn.err
		}
		for _, t := range r.tags {
			paint(canvas, drawn.outline, box.Min.Add(t.corner), style.edge, pixel.Mul(style.fade.Opacity(), t.fade.Opacity()))
		}
		for _, t := range r.tags {
			paint(canvas, drawn.matte, r.part.Min.Add(t.corner), style.ink, pixel.Mul(style.fade.Opacity(), t.fade.Opacity()))
		}
	}
	c.merged = scene.Adopt(img)
	return nil
}

// paint lays a colour over the canvas through a matte.
func paint(canvas raster.Grid, matte *scene.Picture, corner image.Point, c Color, opacity uint8) {
	area := matte.Bounds().Add(corner).Intersect(image.Rectangle{Max: canvas.Size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := canvas.Row(y)[area.Min.X:area.Max.X]
		for x, texel := range matte.Row(y - corner.Y)[area.Min.X-corner.X:][:len(row)] {
			if texel.A != 0 {
				ink := color.NRGBA{R: c.R, G: c.G, B: c.B, A: pixel.Mul(c.A, texel.A)}
				row[x] = pixel.Over(pixel.Cover(ink, opacity), row[x])
			}
		}
	}
}
