package viewer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/glview/internal/viewer/ui"
)

// A dialog is a question that must be answered before anything else is done.
// Enter gives its last answer, and Escape cancels.
type dialog struct {
	title, body string
	field       *field // nil if there is nothing to type
	answers     []answer

	content       func(ui.Area)  // draws rows of its own, under the body
	width, height int            // of the dialog if it is not the usual, and of the content
	key           func(Key) bool // reports whether it takes a key

	strayLetter bool // one was typed that is no answer's
}

// An answer may also be given by its first letter, unless there is a field.
type answer struct {
	label string
	run   func()
}

// A field is a dialog's line to type in. It starts selected.
type field struct{ text, hint string }

const dialogField = "dialog"

func (v *Viewer) ask(d dialog) {
	v.screen.Cancel()
	v.screen.Blur()
	d.answers = append([]answer{{"Cancel", func() {}}}, d.answers...)
	v.dialog, v.menu, v.help = &d, nil, false
	v.layOut() // so that its field has the next key
}

func (v *Viewer) answer(a answer) {
	v.screen.Blur()
	v.dialog = nil
	a.run()
}

// retype replaces what is in the dialog's field.
func (v *Viewer) retype(text string) {
	v.focus(dialogField)
	v.screen.Retype(text)
}

func (v *Viewer) dialogKey(key Key) {
	switch d, s := v.dialog, &v.screen; {
	case s.Focused() != dialogField && s.Key(key.Name, key.Ctrl, key.Shift): // a field of its content
	case d.key != nil && d.key(key):
	case key.Name == "escape":
		v.answer(d.answers[0])
	case key.Name == "enter":
		v.answer(d.answers[len(d.answers)-1])
	default:
		s.Key(key.Name, key.Ctrl, key.Shift)
	}
}

// dialogChar takes no letter after a stray one. Or "good", typed outside a field,
// would ask for the gallery and then discard the edits.
func (v *Viewer) dialogChar(c rune) {
	d := v.dialog
	i := slices.IndexFunc(d.answers, func(a answer) bool { return strings.HasPrefix(a.label, string(unicode.ToUpper(c))) })
	if d.strayLetter = d.strayLetter || i < 0; !d.strayLetter {
		v.answer(d.answers[i])
	}
}

func (v *Viewer) drawDialog(window ui.Area) {
	const padding = 22
	s, d := &v.screen, v.dialog
	s.Panel(window, 0, ui.Shade)
	width := min(cmp.Or(d.width, 480), window.Dx()-16)
	body := s.Wrap(d.body, width-2*padding)
	height := 2*padding + 32 + body.Height() + d.height + ui.Pick(d.field != nil, 44, 0) + 20 + ui.Row
	a := window.Centre(width, min(height, window.Dy()-8))
	s.Card(a)
	a = a.Pad(padding, padding)
	s.Text(a.Top(22), d.title, ui.Large, ui.Bright, ui.Start)
	a.Top(10)
	s.Paragraph(a.Top(body.Height()), body, ui.Dim)
	buttons := make([]ui.Button, len(d.answers))
	for i, choice := range d.answers {
		buttons[i] = ui.Button{Label: choice.label, Fill: ui.Pick(i == len(buttons)-1, ui.Primary, ui.Raised), Click: func() { v.answer(choice) }}
	}
	row := a.Bottom(ui.Row)
	s.Buttons(row.Right(s.ButtonsWidth(8, buttons)), 8, buttons)
	a.Bottom(20)
	if f := d.field; f != nil {
		if s.Focused() == "" && !s.Holding() {
			s.Focus(dialogField)
		}
		s.Field(a.Bottom(32), ui.Field{ID: dialogField, Text: f.text, Hint: f.hint, Change: func(text string) { f.text = text }})
		a.Bottom(12)
	}
	if d.content != nil {
		a.Top(ui.Pick(d.body == "", 0, 8))
		d.content(a)
	}
}
