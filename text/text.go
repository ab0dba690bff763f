// Package text draws words in any script as a picture, for a [scene.Layer] or
// for anything else that takes an image.
//
// Letters that a font lacks come from the built-in fonts, and then from those
// that are installed. The same font files give the same bytes on every machine.
// Any goroutine may call [Draw], and each font is read only once.
package text

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/media/typeset"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/scene"
)

// DefaultSize is the font size of a [Style] that states none.
const DefaultSize = 32

// Align is where a line goes that is shorter than the text is wide.
type Align uint8

// The alignments.
const (
	Start  = Align(typeset.Start) // left, or right for a script that is read from the right
	Left   = Align(typeset.Left)
	Center = Align(typeset.Center)
	Right  = Align(typeset.Right)
)

// A Style is how text looks. The zero value is white, in the built-in font.
// Lengths are in pixels.
type Style struct {
	Font  string      // a file such as "Brand.otf", or an installed family such as "Noto Serif Bold"
	Size  float64     // of an em, up to 400
	Color color.Color // default: white

	Width int // unless 0, lines wrap to make the text this wide
	Align Align

	Outline      float64     // how far it reaches from the letters, up to 100
	OutlineColor color.Color // default: black, or white round a dark Color
	Box          color.Color // unless nil, lies behind the text, with some space round that
}

// Draw returns words as a picture that is just large enough. Lines end at "\n".
func Draw(words string, style Style) (*scene.Picture, error) {
	if !(style.Outline >= 0 && style.Outline <= typeset.MaxOutline) {
		return nil, fmt.Errorf("an outline must be from 0 to %d pixels, not %g", typeset.MaxOutline, style.Outline)
	}
	if style.Width < 0 || style.Width > scene.MaxSide {
		return nil, fmt.Errorf("the width of text must be from 0 to %d pixels, not %d", scene.MaxSide, style.Width)
	}
	font, err := fonts.Open(style.Font)
	if err != nil {
		return nil, err
	}
	layout := typeset.Style{Font: font, Size: cmp.Or(style.Size, DefaultSize), Align: typeset.Align(style.Align), Width: style.Width, Fill: true}
	paint := style.paint()
	layout.Padding = image.Pt(1, 1).Mul(paint.Margin(image.Point{}))
	if style.Box != nil {
		layout.Padding = typeset.BoxPadding(layout.Size, style.Outline)
	}
	block, err := typeset.LayOut(words, layout)
	if err != nil {
		return nil, err
	}
	img, err := block.Draw(typeset.Upright, image.Rectangle{Max: block.Size}, paint)
	if err != nil {
		return nil, err
	}
	return scene.Adopt(img), nil
}

func (s Style) paint() typeset.Paint {
	ink := colorOr(s.Color, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	return typeset.Paint{Ink: ink, Outline: s.Outline, OutlineColor: colorOr(s.OutlineColor, typeset.Contrast(ink)), Box: colorOr(s.Box, color.NRGBA{})}
}

func colorOr(c color.Color, unset color.NRGBA) color.NRGBA {
	if c == nil {
		return unset
	}
	straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return straight
}
