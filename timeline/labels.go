package timeline

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/media/typeset"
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
	layout  typeset.Style
	paint   typeset.Paint
	isPlain bool // they have the usual outline, and no box
	fade    scene.Fade
	canvas  image.Point
}

// LabelColors returns the colours of the layer's labels, defaults included.
func (l *Layer) LabelColors(time float64) (ink, outline Color) {
	ink = l.LabelColor.atOr(time, Color{255, 255, 255, 255})
	return ink, l.LabelOutline.atOr(time, contrast(ink))
}

func (l *playingLayer) labelStyleAt(time float64, fade scene.Fade) (_ labelStyle, err error) {
	look, size := &l.TextStyle, float64(l.FontSize.atOr(time, LabelSize))
	ink, outline := l.LabelColors(time)
	style := labelStyle{
		layout: typeset.Style{Size: size, Align: typeset.Align(look.Align), Padding: look.paddingAt(time, size)},
		paint:  look.paintAt(time, ink, outline), isPlain: len(look.Outline)+len(look.Box)+len(look.Padding) == 0,
		fade: fade, canvas: l.canvas,
	}
	if len(look.Outline) == 0 && (style.isPlain || len(l.LabelOutline) > 0) {
		style.paint.Outline = float64(1 + int(size)/20)
	}
	style.layout.Font, err = l.openFont()
	return style, err
}

// showLabels appends the layers that label the placements of the last one.
func (l *playingLayer) showLabels(out []scene.Layer, time float64) ([]scene.Layer, error) {
	symbols, all := &out[len(out)-1], &l.labels
	style, err := l.labelStyleAt(time, symbols.Fade)
	if err != nil || style.layout.Size < 1 {
		return out, err
	}
	all.letterings.use(l.crowd.labels, style)
	defer all.letterings.endFrame()
	if all.tags = all.tags[:0]; l.Declutter {
		err = l.tagSeated(symbols, time)
	} else {
		err = all.tagSymbols(&l.crowd, symbols, l.canvas)
	}
	if err != nil {
		return nil, err
	}
	all.sortIntoRuns(l.canvas)
	runs := all.runs
	if all.bytes() > separateBytes {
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
		outer := all.place(r, r.part.Inset(-all.letterings.radius).Min)
		if drawn.painted != nil {
			out = append(out, scene.Layer{Picture: drawn.painted, Fade: style.fade, Placements: outer})
			continue
		}
		out = append(out,
			pane(drawn.outline, style.paint.OutlineColor, style.fade, outer),
			pane(drawn.matte, style.paint.Ink, style.fade, all.place(r, r.part.Min)))
	}
	return out, nil
}

// tagSymbols finds the labels that reach the canvas. Each is to the right of its
// symbol, as far at every heading.
func (all *labels) tagSymbols(c *crowd, symbols *scene.Layer, canvas image.Point) error {
	shape, radius := warp.ShapeOf(symbols, canvas), all.letterings.radius
	for i := range c.placements {
		p, label := &c.placements[i], c.labelOf(c.symbolOf(i))
		if label == 0 || p.Fade == 255 {
			continue
		}
		size, err := all.letterings.size(label - 1)
		if err != nil {
			return err
		}
		symbol := labelledAt(&shape, p, size)
		corner := symbol.centre.plus(Vec{X: symbol.reach}).pixels().Add(image.Pt(labelGap+radius, -size.Y/2))
		if box := (image.Rectangle{Max: size}).Add(corner).Inset(-radius); box.Overlaps(image.Rectangle{Max: canvas}) {
			all.tags = append(all.tags, tag{label - 1, corner, p.Fade})
		}
	}
	return nil
}

// sortIntoRuns gathers the tags by their labels.
func (all *labels) sortIntoRuns(canvas image.Point) {
	slices.SortStableFunc(all.tags, func(a, b tag) int { return cmp.Compare(a.label, b.label) })
	all.runs = all.runs[:0]
	for i, t := range all.tags {
		if i == 0 || t.label != all.tags[i-1].label {
			all.runs = append(all.runs, run{tags: all.tags[i:i]})
		}
		r := &all.runs[len(all.runs)-1]
		r.tags = r.tags[:len(r.tags)+1]
		r.part = r.part.Union(visiblePart(all.letterings.boxes[t.label].size, t.corner, canvas, all.letterings.radius))
	}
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

func pane(matte *scene.Picture, c color.NRGBA, fade scene.Fade, at []scene.Placement) scene.Layer {
	return scene.Layer{Color: c, Mask: matte, Size: matte.Size(), Fade: fade, Placements: at}
}
