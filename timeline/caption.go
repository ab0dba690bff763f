package timeline

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/scene"
)

// A caption is a layer's text, as it was last laid out and drawn.
type caption struct {
	cues cueReader

	layout textLayout
	block  *typeset.Block
	size   image.Point // of the block; zero if nothing shows
	nudge  scene.Coord // downwards, which keeps wrapped lines on the canvas

	view       textView
	picture    *scene.Picture // of view
	anchor     scene.Point
	placements []scene.Placement
}

// A textLayout is all that decides where letters go.
type textLayout struct {
	words string
	typeset.Style
	height int     // that the text shrinks to fit; 0 is any
	room   int     // the widest that stays on the canvas; 0 is any
	margin int     // that is left at the canvas's edge by text that wraps there
	share  float64 // of its width that is left of its anchor
}

// TextSize returns the size of the layer's text at a time, before its Scale.
func (l *Layer) TextSize(canvas image.Point, time float64) (image.Point, error) {
	playing := newPlayingLayer(l, stageOf(canvas))
	err := playing.layOutText(time)
	return playing.caption.size, err
}

// openFont looks for the layer's font once.
func (l *playingLayer) openFont() (_ *fonts.Font, err error) {
	if l.font == nil {
		l.font, err = fonts.Open(l.TextStyle.Font)
	}
	return l.font, err
}

func (l *playingLayer) layOutText(time float64) error {
	c := &l.caption
	layout, err := l.textLayoutAt(time)
	if err != nil {
		return err
	}
	isSquashed := len(l.Width) > 0 && layout.Width < 1 || len(l.Height) > 0 && layout.height < 1
	if c.size = (image.Point{}); layout.words == "" || layout.Size < 1 || isSquashed {
		return nil
	}
	if layout != c.layout {
		block, err := layout.run()
		if err != nil {
			return err
		}
		c.layout, c.block = layout, block
	}
	c.size, c.nudge = c.block.Size, 0
	if rest, _ := l.textRest(); layout.room > 0 && c.block.Wrapped {
		c.nudge = l.nudgeOntoCanvas(rest)
	}
	return nil
}

func (l *playingLayer) textLayoutAt(time float64) (_ textLayout, err error) {
	t := textLayout{words: l.Text, height: wholePixels(l.Height.At(time)), share: l.Anchor.At(time).Share.X}
	if l.Subtitles != nil {
		t.words = l.caption.cues.wordsAt(l.Subtitles, time-l.From)
	}
	if l.ClockText != nil {
		t.words = l.ClockText.At(time)
	}
	t.Size, t.Align = float64(l.FontSize.atOr(time, TextSize)), typeset.Align(l.TextStyle.Align)
	t.Width, t.Fill = wholePixels(l.Width.At(time)), l.Subtitles == nil
	t.Padding = l.TextStyle.paddingAt(time, t.Size)
	if rest, ok := l.textRest(); ok && len(l.Width) == 0 {
		t.room, t.margin = l.roomForText(rest, t.Size)
		t.share = l.Anchor.At(rest).Share.X
	}
	t.Font, err = l.openFont()
	return t, err
}

// run lays the text out, as large as fits its height.
func (t textLayout) run() (*typeset.Block, error) {
	for {
		block, err := t.wrap()
		if err != nil || t.height == 0 || block.Size.Y <= t.height || t.Size < 2 {
			return block, err
		}
		t.Size = math.Floor(exact.Mul(t.Size, 0.96))
	}
}

// wrap leaves text that fits the canvas as it is. Wrapped lines line up on the anchor's side.
func (t textLayout) wrap() (*typeset.Block, error) {
	if t.room > 0 && t.Fill {
		t.Width, t.Fill = t.room, false
		if block, err := typeset.LayOut(t.words, t.Style); err != nil || !block.Wrapped {
			return block, err
		}
	}
	if t.room > 0 {
		t.Width = t.room - t.margin
	}
	if t.Align == typeset.Start && t.Width > 0 {
		t.Align = map[float64]typeset.Align{0.5: typeset.Center, 1: typeset.Right}[t.share]
	}
	return typeset.LayOut(t.words, t.Style)
}
