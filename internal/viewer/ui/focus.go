package ui

import "slices"

// A focus is the field that has the keyboard.
type focus struct {
	Field
	buffer
	was        string   // the text when it took the keyboard
	undo, redo []buffer // of this visit
	first      int      // the top line in sight or, of a single line, the first byte
	width      int      // in pixels, at which its lines wrap; 0 is never
}

// Focus gives the keyboard to a field of the next frame, with all its text selected.
func (s *Screen) Focus(id string) {
	s.Blur()
	s.wanted = id
}

// Focused returns the ID of the field that has the keyboard, or "".
func (s *Screen) Focused() string {
	if s.focus == nil {
		return ""
	}
	return s.focus.ID
}

func (s *Screen) takeFocus(f Field) {
	s.Blur()
	s.focus = &focus{Field: f, buffer: buffer{text: typable(f.Text, f.Lines)}}
	s.focus.was = s.focus.text
	s.focus.selectAll()
	if f.Begin != nil {
		f.Begin()
	}
}

// Blur takes the keyboard from its field, which keeps what was typed.
func (s *Screen) Blur() {
	f := s.focus
	if s.focus = nil; f == nil {
		return
	}
	if f.text != f.was && f.Commit != nil {
		f.Commit(f.text)
	}
	if f.End != nil {
		f.End()
	}
}

// Retype replaces all that is in the field that has the keyboard.
func (s *Screen) Retype(text string) {
	if s.focus != nil {
		s.focus.selectAll()
		s.Type(text)
	}
}

// Type puts text at the caret, and reports whether a field has the keyboard.
func (s *Screen) Type(text string) bool {
	if f := s.focus; f != nil {
		f.edit(func() { f.replace(typable(text, f.Lines)) })
	}
	return s.focus != nil
}

func (f *focus) edit(change func()) {
	before := f.buffer
	if change(); f.text != before.text {
		f.undo, f.redo = append(f.undo, before), nil
		f.changed()
	}
}

func (f *focus) changed() {
	if f.Change != nil {
		f.Change(f.text)
	}
}

func (f *focus) travel(from, to *[]buffer) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, f.buffer)
		f.buffer, *from = (*from)[last], (*from)[:last]
		f.changed()
	}
}

// Copied returns what has been cut or copied since it was last called.
func (s *Screen) Copied() (text string) {
	text, s.copied = s.copied, ""
	return text
}

// Key reports whether the field that has the keyboard takes a key. Pasting is for [Screen.Type].
func (s *Screen) Key(name string, ctrl, shift bool) bool {
	f := s.focus
	switch {
	case f == nil && name == "tab" && len(s.fields) > 0:
		s.Focus(s.fields[0])
	case f == nil:
		return false
	case name == "enter" && f.Lines && !ctrl:
		s.Type("\n")
	case name == "escape" && !f.Lines:
		f.text = f.was
		s.Blur()
	case name == "enter" || name == "escape":
		s.Blur()
	case name == "tab":
		next := slices.Index(s.fields, f.ID) + Pick(shift, len(s.fields)-1, 1)
		s.Focus(s.fields[next%len(s.fields)])
	case name == "backspace" || name == "delete":
		f.edit(func() {
			if f.caret == f.anchor {
				f.caret = f.beside(Pick(name == "delete", 1, -1), ctrl)
			}
			f.replace("")
		})
	default:
		return s.moveCaret(name, ctrl, shift) || ctrl && s.shortcut(name, shift)
	}
	return true
}

func (s *Screen) shortcut(letter string, shift bool) bool {
	switch f := s.focus; {
	case letter == "a":
		f.selectAll()
	case letter == "c" || letter == "x":
		if s.copied = f.selected(); letter == "x" {
			s.Type("")
		}
	case letter == "z" && !shift:
		f.travel(&f.undo, &f.redo)
	case letter == "z" || letter == "y":
		f.travel(&f.redo, &f.undo)
	default:
		return letter == "v"
	}
	return true
}

func (s *Screen) moveCaret(key string, ctrl, shift bool) bool {
	f := s.focus
	lines := s.linesOf(f.text, f.width)
	from, to := f.selection()
	row := lineOf(lines, f.caret)
	var place int
	switch way := Pick(key == "left" || key == "up" || key == "home", -1, 1); key {
	case "left", "right":
		if isRightToLeft(lines[row].in(f.text)) {
			way = -way
		}
		if place = Pick(way < 0, from, to); from == to || shift {
			place = f.beside(way, ctrl)
		}
	case "home", "end":
		if place = Pick(way < 0, lines[row].from, lines[row].to); ctrl {
			place = Pick(way < 0, 0, len(f.text))
		}
	case "up", "down":
		if place = Pick(way < 0, 0, len(f.text)); row+way >= 0 && row+way < len(lines) {
			place = s.placeAt(f.text, lines[row+way], s.offsetOf(f.text, lines[row], f.caret))
		}
	default:
		return false
	}
	f.moveTo(place, shift)
	return true
}
