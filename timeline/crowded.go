package timeline

import (
	"cmp"
	"image"
	"slices"

	"example.com/glview/scene"
)

// separateBytes is the most that the pictures of a layer's labels take. Those
// that lie under so many others are merged into one picture.
const separateBytes = 192 << 20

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
		moving := c.tags != nil
		c.style, c.tags = labelStyle{}, append(c.tags[:0], all.tags...)
		hidden := newBitmap(style.canvas)
		rest, err := c.separateTop(all, style, hidden)
		if err != nil {
			return nil, nil, err
		}
		if c.merged, err = merge(&all.letterings, rest, hidden, style, moving); err != nil {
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

// separateTop goes from the top down, past the labels that are wholly hidden,
// and returns those for which there is no room, from the bottom up. It marks what the others hide.
func (c *crowdedLabels) separateTop(all *labels, style labelStyle, hidden bitmap) (rest []run, err error) {
	c.separate = c.separate[:0]
	bytes := 0
	for i, r := range slices.Backward(all.runs) {
		box := r.part.Inset(-all.letterings.radius)
		if r.isUnder(hidden, box) {
			continue
		}
		bytes += all.letterings.bytes(r.part)
		if bytes > separateBytes && len(c.separate) > 0 {
			rest = append(rest, r)
			continue
		}
		drawn, err := all.letterings.get(r.key())
		if err != nil {
			return nil, err
		}
		c.separate = append(c.separate, i)
		for _, t := range r.tags {
			if (drawn.painted != nil || style.paint.OutlineColor.A == 255) && style.fade == 0 && t.fade == 0 {
				hidden.setSolid(cmp.Or(drawn.painted, drawn.outline), box.Min.Add(t.corner))
			}
		}
	}
	slices.Reverse(rest)
	return rest, nil
}

// isUnder reports whether a box beside each of the run's tags is wholly hidden.
func (r run) isUnder(hidden bitmap, box image.Rectangle) bool {
	return !slices.ContainsFunc(r.tags, func(t tag) bool { return !hidden.allSet(box.Add(t.corner)) })
}
