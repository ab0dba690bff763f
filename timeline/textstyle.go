package timeline

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/text"
)

// Default font sizes, in pixels.
const (
	TextSize  = text.DefaultSize
	LabelSize = 13
)

// A TextStyle is how a layer's text, subtitles and labels look. Lengths are in pixels.
type TextStyle struct {
	Font  string     // a file, or an installed family; default: the built-in font
	Align text.Align // in text that wraps, Start follows the layer's Anchor

	Outline      Track[Number] // default: none, but a thin one round labels
	OutlineColor Track[Color]  // default: black or white, to suit the letters
	Box          Track[Color]  // lies behind the letters
	Padding      Track[Number] // inside the Box; default: to suit the font size

	// Overflows keeps text from wrapping at the canvas's edge.
	Overflows bool
}

// HasText reports whether the layer shows Text, Subtitles or a ClockText.
func (l *Layer) HasText() bool { return l.Text != "" || l.Subtitles != nil || l.ClockText != nil }

// TextOutlineColor returns the colour round the layer's text, default included.
func (l *Layer) TextOutlineColor(time float64) Color {
	return l.TextStyle.OutlineColor.atOr(time, contrast(l.Color.At(time)))
}

func contrast(c Color) Color { return Color(typeset.Contrast(color.NRGBA(c))) }

func (s *TextStyle) paintAt(time float64, ink, outline Color) typeset.Paint {
	return typeset.Paint{
		Ink: color.NRGBA(ink), Outline: float64(s.Outline.At(time)), OutlineColor: color.NRGBA(outline), Box: color.NRGBA(s.Box.At(time)),
	}
}

func (s *TextStyle) paddingAt(time, fontSize float64) image.Point {
	switch {
	case len(s.Padding) > 0:
		return image.Pt(1, 1).Mul(wholePixels(s.Padding.At(time)))
	case len(s.Box) > 0:
		return typeset.BoxPadding(fontSize, float64(peak(s.Outline)))
	}
	return image.Point{}
}

func wholePixels(length Number) int { return int(exact.Round(float64(length))) }

// outlineReach returns how far the outline of the layer's text may reach past it, as drawn.
func (l *Layer) outlineReach(time float64) int {
	scale := l.Scale.atOr(time, Vec{1, 1})
	return int(math.Ceil(exact.Mul(2*float64(peak(l.TextStyle.Outline)), max(math.Abs(scale.X), math.Abs(scale.Y)))))
}
