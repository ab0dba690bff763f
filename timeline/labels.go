package timeline

import (
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/media/text"
	"example.com/glview/scene"
)

// Default font sizes, and the space between a symbol and its label, in pixels.
const (
	TextSize  = 32
	LabelSize = 13
	labelGap  = 2
)

// layersPerLabel counts the outline and the letters.
const layersPerLabel = 2

// lettering is some text as it was last drawn. Below one pixel it has no matte.
type lettering struct {
	size           float64
	matte, outline *scene.Picture
	radius         int // of the outline
}

func (t *lettering) set(words string, size float64, outlined bool) error {
	if size == t.size {
		return nil
	}
	if *t = (lettering{}); size < 1 {
		return nil
	}
	matte, err := text.Matte(words, size)
	if err != nil {
		return err
	}
	t.size, t.matte = size, matte
	if outlined {
		t.radius = 1 + int(size)/20
		t.outline = text.Outline(matte, t.radius)
	}
	return nil
}

// A label is one distinct text, and every symbol that ever bears it.
type label struct {
	lettering
	symbols           []int32
	letters, outlines []scene.Placement
}

func newLabels(in *Instances) []label {
	labels := make([]label, len(in.labels))
	for symbol := int32(0); len(labels) > 0 && int(symbol) < in.Len(); symbol++ {
		for _, p := range in.route(int(symbol)) {
			if p.Label == 0 {
				continue
			}
			if l := &labels[p.Label-1]; len(l.symbols) == 0 || l.symbols[len(l.symbols)-1] != symbol {
				l.symbols = append(l.symbols, symbol)
				l.letters, l.outlines = append(l.letters, gone()), append(l.outlines, gone())
			}
		}
	}
	return labels
}

// LabelColors returns the colours of the layer's labels, defaults included.
func (l *Layer) LabelColors(time float64) (ink, outline Color) {
	ink = l.LabelColor.atOr(time, Color{255, 255, 255, 255})
	return ink, l.LabelOutline.atOr(time, contrast(ink))
}

// showLabels writes the layers that label the placements of symbols.
func (l *playingLayer) showLabels(out []scene.Layer, symbols *scene.Layer, time float64) error {
	ink, edge := l.LabelColors(time)
	size := float64(l.FontSize.atOr(time, LabelSize))
	shape := warp.ShapeOf(symbols, l.canvas)
	for i := range l.labels {
		label, layers := &l.labels[i], out[i*layersPerLabel:][:layersPerLabel]
		if err := label.set(l.crowd.labels[i], size, true); err != nil {
			return err
		}
		if label.matte == nil {
			hide(layers)
			continue
		}
		for j, symbol := range label.symbols {
			label.letters[j], label.outlines[j] = gone(), gone()
			if p := &symbols.Placements[symbol]; p.Fade != 255 && l.crowd.labelOf(symbol) == uint32(i+1) {
				label.place(j, shape.Pose(p), p.Fade)
			}
		}
		layers[0] = pane(label.outline, edge, symbols.Fade, label.outlines)
		layers[1] = pane(label.matte, ink, symbols.Fade, label.letters)
	}
	return nil
}

// place puts the label to the right of a symbol, as far at every heading.
func (l *label) place(j int, symbol warp.Pose, fade scene.Fade) {
	reach := exact.Mul(max(math.Abs(symbol.Width), math.Abs(symbol.Height)), 0.5)
	x := exact.Round(symbol.CentreX+reach) + labelGap
	y := exact.Round(symbol.CentreY) - float64(l.outline.Size().Y/2)
	l.outlines[j] = scene.Placement{At: scene.Pt(x, y), Fade: fade}
	l.letters[j] = scene.Placement{At: scene.Pt(x+float64(l.radius), y+float64(l.radius)), Fade: fade}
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
