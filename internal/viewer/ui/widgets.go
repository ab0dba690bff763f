package ui

import "example.com/glview/internal/base/exact"

// A Button shows a label or an icon. With no Click it is greyed out.
type Button struct {
	Label string
	Icon  Icon
	Tip   string
	On    bool
	Fill  Ink // at rest; the zero value is none
	Click func()
}

// ButtonWidth returns the room that a button needs.
func (s *Screen) ButtonWidth(b Button) int {
	if b.Icon != NoIcon {
		return Row
	}
	return s.Width(b.Label, Body) + 20
}

// Button adds a button in the middle of an area's height.
func (s *Screen) Button(a Area, b Button) {
	a = a.Centre(a.Dx(), min(a.Dy(), Row))
	hot := s.Region(Region{Rect: a, Tip: b.Tip, Grip: Pushed, Click: b.Click})
	fill, ink := b.Fill, Pick(b.Fill == 0, Dim, Bright)
	switch {
	case b.Click == nil:
		ink = Track
	case b.On:
		fill, ink = Chosen, Bright
	case hot:
		fill, ink = Pick(fill == Primary, Chosen, Hover), Bright
	}
	s.Round(a, Corner, fill)
	if b.Icon != NoIcon {
		s.Icon(a, b.Icon, ink)
	} else {
		s.Text(a, b.Label, Body, ink, Centred)
	}
}

// ButtonsWidth returns the room that a row of buttons needs.
func (s *Screen) ButtonsWidth(gap int, buttons []Button) int {
	width := -gap
	for _, b := range buttons {
		width += s.ButtonWidth(b) + gap
	}
	return width
}

// Buttons adds a row of buttons, from the left of an area.
func (s *Screen) Buttons(a Area, gap int, buttons []Button) {
	for _, b := range buttons {
		s.Button(a.Left(s.ButtonWidth(b)), b)
		a.Left(gap)
	}
}

// Toggle adds a switch at the right of an area.
func (s *Screen) Toggle(a Area, on bool, flip func()) {
	a = a.Right(32).Centre(32, 18)
	s.Region(Region{Rect: a, Grip: Pushed, Click: flip})
	s.Round(a, 9, Pick(on, Primary, Track))
	s.Round(Pick(on, a.Right, a.Left)(18).Pad(2, 2), 7, Bright)
}

// A Slider chooses a share from 0 to 1.
type Slider struct {
	Share      float64
	Begin, End func() // round each drag
	Set        func(share float64)
}

// Slider adds a slider across an area.
func (s *Screen) Slider(a Area, slider Slider) {
	const knob = 12
	track := a.Centre(max(a.Dx()-knob, 1), 4)
	pixels := s.Pixels(track)
	drag := func(p Point) {
		slider.Set(min(max((p.X-float64(pixels.Min.X))/float64(max(pixels.Dx(), 1)), 0), 1))
	}
	hot := s.Region(Region{Rect: a, Grip: Slid, Drag: drag, Release: slider.End, Press: func(p Point) {
		slider.Begin()
		drag(p)
	}})
	s.Round(track, 2, Track)
	done := track.Left(int(exact.Round(exact.Mul(min(max(slider.Share, 0), 1), float64(track.Dx())))))
	s.Round(done, 2, Accent)
	s.Round(Box(done.Max.X-knob/2, done.Min.Y+2-knob/2, knob, knob), knob/2, Pick(hot, 0xffffffff, Bright))
}

// Tag writes a few words on a dark pill whose top is centred on a point, moved
// as need be to stay within bounds.
func (s *Screen) Tag(bounds Area, x, y int, words string) {
	width := min(s.Width(words, Body)+20, bounds.Dx()-8)
	a := Box(max(min(x-width/2, bounds.Max.X-4-width), bounds.Min.X+4), y, width, 26)
	s.Round(a, Corner, 0x0b0c0dff)
	s.Text(a.Pad(8, 0), words, Body, Bright, Centred)
}

// Tip explains the control under the pointer.
func (s *Screen) Tip(bounds Area) {
	if r := s.Under(); r.Tip != "" && s.held == nil && r.Rect != s.pressed {
		below := r.Rect.Max.Y+2*Row+Margin < bounds.Max.Y
		s.Tag(bounds, (r.Rect.Min.X+r.Rect.Max.X)/2, Pick(below, r.Rect.Max.Y+6, r.Rect.Min.Y-32), r.Tip)
	}
}
