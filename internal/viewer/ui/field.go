package ui

import (
	"cmp"
	"image"
	"sort"
)

// A Field is text that can be typed over. Any of its functions may be nil.
type Field struct {
	ID    string // tells it from the others, from frame to frame
	Text  string
	Hint  string // shown in place of no text
	Tip   string
	Lines bool // it has several, and Enter starts one
	Value bool // it is mostly replaced whole, so a click selects all of it
	Bare  bool // it looks like a label until it is pointed at
	Inset int  // more room at its left
	Ink   Ink  // the zero value is Bright

	Begin, End func()       // round each time that it has the keyboard
	Change     func(string) // for each edit
	Commit     func(string) // before End, if the text is not what it was
}

// FieldHeight returns the height of a field of so many lines.
func FieldHeight(lines int) int { return lines*leading + 8 }

// Field adds a field that fills an area.
func (s *Screen) Field(a Area, f Field) {
	if s.fields = append(s.fields, f.ID); s.wanted == f.ID {
		s.takeFocus(f)
		s.wanted = ""
	}
	inside := a.Pad(7, Pick(f.Lines, 4, 0))
	inside.Left(f.Inset)
	hot, focused := s.Region(s.fieldRegion(a, inside, f)), s.Focused() == f.ID
	isSeen := hot || focused || !f.Bare
	s.Round(a, Corner-1, Pick(focused, Accent, Pick(hot, Track, Pick(isSeen, Well, 0))))
	s.Round(a.Pad(1, 1), Corner-2, Pick(isSeen, Well, 0))
	switch {
	case focused:
		s.focus.Field = f
		s.drawFocus(inside)
	case f.Text == "":
		s.Text(inside.Top(Pick(f.Lines, leading, inside.Dy())), f.Hint, Body, Faint, Start)
	case f.Lines:
		lines := s.linesOf(f.Text, s.wrapWidth(inside, f))
		for _, line := range lines[:min(len(lines), inside.Dy()/leading)] {
			s.Text(inside.Top(leading), line.in(f.Text), Body, cmp.Or(f.Ink, Bright), Start)
		}
	default:
		s.Text(inside, f.Text, Body, cmp.Or(f.Ink, Bright), Start)
	}
}

func (s *Screen) wrapWidth(inside Area, f Field) int {
	return Pick(f.Lines, max(s.Pixels(inside).Dx()-s.px(2), 1), 0)
}

func (s *Screen) fieldRegion(a, inside Area, f Field) Region {
	selecting := false
	moveTo := func(p Point, selecting bool) {
		if s.Focused() == f.ID {
			s.focus.moveTo(s.placeUnder(inside, p), selecting)
		}
	}
	return Region{
		Rect: a, Grip: Typed, Tip: Pick(s.Focused() == f.ID, "", f.Tip), field: f.ID,
		Press: func(p Point) {
			entering := s.Focused() != f.ID
			if entering {
				s.takeFocus(f)
			}
			if selecting = !entering || !f.Value; selecting {
				moveTo(p, s.Shift && !entering)
			}
		},
		Drag: func(p Point) {
			if selecting {
				moveTo(p, true)
			}
		},
		Double: func() {
			if selecting = false; s.Focused() == f.ID {
				Pick(f.Value, s.focus.selectAll, s.focus.selectWord)()
			}
		},
	}
}

// placeUnder returns the place in the focused field that is nearest a position.
func (s *Screen) placeUnder(inside Area, p Point) int {
	f, box := s.focus, s.Pixels(inside)
	line := span{min(f.first, len(f.text)), len(f.text)}
	switch {
	case f.Lines:
		lines, y := s.linesOf(f.text, s.wrapWidth(inside, f.Field)), int(p.Y)-box.Min.Y
		line = lines[min(max(f.first+Pick(y < 0, -1, y/s.px(leading)), 0), len(lines)-1)]
	case int(p.X) < box.Min.X: // so that a drag reaches what has scrolled away
		return (&buffer{text: f.text, caret: line.from}).beside(-1, false)
	}
	return s.placeAt(f.text, line, int(p.X)-box.Min.X)
}

// drawFocus scrolls as little as keeps the caret in sight.
func (s *Screen) drawFocus(inside Area) {
	f := s.focus
	if f.width = s.wrapWidth(inside, f.Field); f.Lines {
		lines, room := s.linesOf(f.text, f.width), max(inside.Dy()/leading, 1)
		row := lineOf(lines, f.caret)
		f.first = max(min(max(f.first, row-room+1), row, len(lines)-room), 0)
		for _, line := range lines[f.first:min(f.first+room, len(lines))] {
			s.drawLine(inside.Top(leading), line, line == lines[row])
		}
		return
	}
	width, places := s.Pixels(inside).Dx()-s.px(2), stops(f.text)
	firstToReach := func(end int) int {
		return places[sort.Search(len(places)-1, func(i int) bool { return places[i] >= end || s.advance(f.text[places[i]:end]) <= width })]
	}
	f.first = min(max(f.first, firstToReach(f.caret)), f.caret, firstToReach(len(f.text)))
	f.first = places[sort.SearchInts(places, f.first)]
	s.drawLine(inside.Centre(inside.Dx(), leading), span{f.first, f.first + s.fitting(f.text[f.first:], width)}, true)
}

func (s *Screen) drawLine(a Area, line span, hasCaret bool) {
	f, box := s.focus, s.Pixels(a)
	x := func(place int) int { return box.Min.X + s.offsetOf(f.text, line, place) }
	from, to := f.selection()
	s.pane(image.Rect(x(from), box.Min.Y, x(to), box.Max.Y), Selected)
	a.Max.X += 6 // the last letter may overhang
	s.Text(a, Pick(f.text == "", f.Hint, line.in(f.text)), Body, Pick(f.text == "", Faint, Bright), Start)
	s.pane(image.Rect(x(f.caret), box.Min.Y+s.px(2), x(f.caret)+max(s.px(1), 1), box.Max.Y-s.px(2)), Pick(hasCaret, Bright, 0))
}
