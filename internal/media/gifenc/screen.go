package gifenc

import (
	"bytes"
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/gifenc/internal/palette"
)

// A screen follows what a player is showing, and works out the least that each
// frame must store.
type screen struct {
	meant raster.Grid // the true colours of what is showing
	shown raster.Grid // the palette colours that stand for them

	histogram palette.Histogram
	dither    *palette.Dither
	indices   []uint8
}

// A patch is one stored frame.
type patch struct {
	rect    image.Rectangle
	colours []color.NRGBA // the index after the last, if there is room, is transparent
	indices []uint8
	wipe    bool // whether rect is made clear afterwards
}

// An indexer is a palette and a way to pick from it.
type indexer interface {
	Colours() []color.NRGBA
	Index(c color.NRGBA, x, y int) uint8
}

func newScreen(size image.Point) *screen {
	s := &screen{indices: make([]uint8, size.X*size.Y)}
	_, s.meant = raster.New(size)
	_, s.shown = raster.New(size)
	return s
}

// show returns the patch that puts frame on the screen and leaves it ready for
// next. It is valid until the next call.
func (s *screen) show(frame, next raster.Grid) patch {
	// Drawing cannot make a pixel clear, so this frame must take it away.
	wiped := bounds(frame, next, func(now, then color.NRGBA) bool { return now.A > then.A })
	picker := s.paletteFor(frame, !wiped.Empty())
	changed := bounds(frame, s.meant, func(now, before color.NRGBA) bool { return now != before })

	p := patch{rect: changed.Union(wiped), colours: picker.Colours(), wipe: !wiped.Empty()}
	if p.rect.Empty() {
		p.rect = image.Rect(0, 0, 1, 1)
	}
	p.indices = s.indices[:p.rect.Dx()*p.rect.Dy()]
	parallel.Rows(p.rect.Size(), func(y int) { s.paintRow(&p, picker, frame, y) })
	return p
}

// paintRow fills in row y of p, and does to the screen what a player will.
func (s *screen) paintRow(p *patch, picker indexer, frame raster.Grid, y int) {
	meant, shown := s.meant.Sub(p.rect).Row(y), s.shown.Sub(p.rect).Row(y)
	indices := p.indices[y*len(meant):][:len(meant)]
	canSkip, transparent := len(p.colours) < palette.Most, uint8(len(p.colours))
	for x, c := range frame.Sub(p.rect).Row(y) {
		indices[x] = transparent
		if canSkip && c == meant[x] {
			continue
		}
		meant[x] = c
		if i := picker.Index(c, p.rect.Min.X+x, p.rect.Min.Y+y); !canSkip || p.colours[i] != shown[x] {
			indices[x], shown[x] = i, p.colours[i]
		}
	}
	if p.wipe {
		clear(meant)
		clear(shown)
	}
}

// paletteFor returns frame's own colours if they fit. Otherwise it keeps the
// last palette while that is good enough, because with it a background comes
// back just as it was, and a slight change is no change.
func (s *screen) paletteFor(frame raster.Grid, wipes bool) indexer {
	room := palette.Most - 1
	if !wipes && raster.Opaque(frame.Pix) {
		room++ // nothing needs the transparent index
	}
	if exact := palette.Collect(frame.Pix, room); exact != nil {
		if s.dither != nil {
			s.dither = nil
			copy(s.meant.Pix, s.shown.Pix) // so that every approximate pixel is redrawn
		}
		return exact
	}

	s.count(frame)
	if best := palette.Choose(&s.histogram, palette.Most-1); s.dither == nil || !s.dither.Rivals(best, &s.histogram) {
		s.dither = &palette.Dither{Palette: best}
	}
	return s.dither
}

// count fills the histogram with every pixel that changed, and a sample of the
// whole frame, any part of which may need drawing again later.
func (s *screen) count(frame raster.Grid) {
	const samples = 1 << 16
	s.histogram.Reset()
	for i := 0; i < len(frame.Pix); i += len(frame.Pix)/samples | 1 {
		s.histogram.Add(frame.Pix[i])
	}
	for y := range frame.Size.Y {
		row, before := frame.Row(y), s.meant.Row(y)
		if same(row, before) {
			continue
		}
		for x, c := range row {
			if c != before[x] {
				s.histogram.Add(c)
			}
		}
	}
}

// bounds returns the rectangle round the pixels that pass a test, which equal
// pixels must fail.
func bounds(a, b raster.Grid, passes func(a, b color.NRGBA) bool) (r image.Rectangle) {
	for y := range a.Size.Y {
		rowA, rowB := a.Row(y), b.Row(y)
		if same(rowA, rowB) {
			continue
		}
		left, right := 0, len(rowA)
		for left < right && !passes(rowA[left], rowB[left]) {
			left++
		}
		for left < right && !passes(rowA[right-1], rowB[right-1]) {
			right--
		}
		r = r.Union(image.Rect(left, y, right, y+1))
	}
	return r
}

func same(a, b []color.NRGBA) bool { return bytes.Equal(raster.Bytes(a), raster.Bytes(b)) }
