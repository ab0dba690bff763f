package timeline

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// labelGap is the space between a symbol and its label, in pixels.
const labelGap = 2

// A tag is a label beside one symbol.
type tag struct {
	label  uint32      // counted from 0
	corner image.Point // of its letters
	fade   scene.Fade
}

// A run is the tags of one label, which are drawn by the same two layers.
type run struct {
	tags []tag
	part image.Rectangle // of the letters, that any of them shows
}

func (r run) key() letteringKey { return letteringKey{r.tags[0].label, r.part} }

// labels draws the labels of a layer's symbols that are on the canvas.
type labels struct {
	letterings letterings
	crowded    crowdedLabels

	tags       []tag
	runs       []run // from the bottom up
	placements []scene.Placement
}

// A labelStyle is what the labels of a layer have in common at one time.
type labelStyle struct {
	ink, edge Color
	fade      scene.Fade
	fontSize  float64
	canvas    image.Point
}

// LabelColors returns the colours of the layer's labels, defaults included.
func (l *Layer) LabelColors(time float64) (ink, outline Color) {
	ink = l.LabelColor.atOr(time, Color{255, 255, 255, 255})
	return ink, l.LabelOutline.atOr(time, contrast(ink))
}

// showLabels appends the layers that label the placements of the last one.
func (l *playingLayer) showLabels(out []scene.Layer, time float64) ([]scene.Layer, error) {
	symbols, all := &out[len(out)-1], &l.labels
	style := labelStyle{fade: symbols.Fade, fontSize: float64(l.FontSize.atOr(time, LabelSize)), canvas: l.canvas}
	style.ink, style.edge = l.LabelColors(time)
	if style.fontSize < 1 {
		return out, nil
	}
	if err := all.letterings.use(l.crowd.labels, style.fontSize); err != nil {
		return nil, err
	}
	defer all.letterings.endFrame()
	if err := all.tagSymbols(&l.crowd, symbols, l.canvas); err != nil {
		return nil, err
	}
	runs := all.runs
	if all.bytes() > separateBytes {
		var err error
		if out, runs, err = all.crowded.thin(out, all, style); err != nil {
			return nil, err
		}
	}
	all.placements = slices.Grow(all.placements[:0], 2*len(all.tags))
	for _, r := range runs {
		drawn, err := all.letterings.get(r.key())
		if err != nil {
			return nil, err
		}
		radius := all.letterings.radius
		out = append(out,
			pane(drawn.outline, style.edge, style.fade, all.place(r, r.part.Inset(-radius).Min)),
			pane(drawn.matte, style.ink, style.fade, all.place(r, r.part.Min)))
	}
	return out, nil
}

// tagSymbols finds the labels that reach the canvas. Each is to the right of its
// symbol, as far at every heading.
func (all *labels) tagSymbols(c *crowd, symbols *scene.Layer, canvas image.Point) error {
	shape, radius := warp.ShapeOf(symbols, canvas), all.letterings.radius
	all.tags = all.tags[:0]
	for i := range symbols.Placements {
		p, label := &symbols.Placements[i], c.labelOf(i)
		if label == 0 || p.Fade == 255 {
			continue
		}
		size, err := all.letterings.size(label - 1)
		if err != nil {
			return err
		}
		symbol := shape.Pose(p)
		reach := exact.Mul(max(math.Abs(symbol.Width), math.Abs(symbol.Height)), 0.5)
		corner := Vec{symbol.CentreX + reach, symbol.CentreY}.pixels().Add(image.Pt(labelGap+radius, -size.Y/2))
		if box := (image.Rectangle{Max: size}).Add(corner).Inset(-radius); box.Overlaps(image.Rectangle{Max: canvas}) {
			all.tags = append(all.tags, tag{label - 1, corner, p.Fade})
		}
	}
	slices.SortStableFunc(all.tags, func(a, b tag) int { return cmp.Compare(a.label, b.label) })
	all.runs = all.runs[:0]
	for i, t := range all.tags {
		if i == 0 || t.label != all.tags[i-1].label {
			all.runs = append(all.runs, run{tags: all.tags[i:i]})
		}
		r := &all.runs[len(all.runs)-1]
		r.tags = r.tags[:len(r.tags)+1]
		r.part = r.part.Union(visiblePart(all.letterings.sizes[t.label], t.corner, canvas, radius))
	}
	return nil
}

// bytes returns the memory that the pictures of all the runs would take.
func (all *labels) bytes() (total int) {
	for _, r := range all.runs {
		total += all.letterings.bytes(r.part)
	}
	return total
}

// place returns a placement for each tag of a run, offset from its letters.
func (all *labels) place(r run, offset image.Point) []scene.Placement {
	first := len(all.placements)
	for _, t := range r.tags {
		all.placements = append(all.placements, scene.Placement{At: vecOf(t.corner.Add(offset)).point(), Fade: t.fade})
	}
	return all.placements[first:]
}

func pane(matte *scene.Picture, c Color, fade scene.Fade, at []scene.Placement) scene.Layer {
	return scene.Layer{Color: color.NRGBA(c), Mask: matte, Size: matte.Size(), Fade: fade, Placements: at}
}

// contrast returns black for a light colour and white for a dark one.
func contrast(c Color) Color {
	if brightness := (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10; brightness < 100 {
		return Color{255, 255, 255, c.A}
	}
	return Color{A: c.A}
}
