package viewer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/glview/internal/viewer/ui"
)

// A dialog is a question that must be answered before anything else is done.
// Enter gives its last answer, and Escape cancels.
type dialog struct {
	title, body string
	field       *field // nil if there is nothing to type
	answers     []answer
}

// An answer may also be given by its first letter, unless there is a field.
type answer struct {
	label string
	run   func()
}

// A field is a line that is typed at its end.
type field struct {
	text      string
	suggested bool // typing replaces the text
}

func (v *Viewer) ask(d dialog) {
	v.screen.Cancel()
	d.answers = append([]answer{{"Cancel", func() {}}}, d.answers...)
	v.dialog, v.help = &d, false
}

func (v *Viewer) answer(a answer) {
	v.dialog = nil
	a.run()
}

func (v *Viewer) dialogKey(key Key) {
	switch d := v.dialog; {
	case key.Name == "escape":
		v.answer(d.answers[0])
	case key.Name == "enter":
		v.answer(d.answers[len(d.answers)-1])
	case d.field == nil:
	case key.Name == "backspace":
		_, last := utf8.DecodeLastRuneInString(d.field.text)
		*d.field = field{text: ui.Pick(d.field.suggested || key.Ctrl, "", d.field.text[:len(d.field.text)-last])}
	case key.Name == "right" || key.Name == "end":
		d.field.suggested = false
	}
}

func (v *Viewer) dialogChar(c rune) {
	if f := v.dialog.field; f != nil {
		*f = field{text: ui.Pick(f.suggested, "", f.text) + string(c)}
		return
	}
	for _, a := range v.dialog.answers {
		if strings.HasPrefix(a.label, string(unicode.ToUpper(c))) {
			v.answer(a)
			return
		}
	}
}

func (v *Viewer) drawDialog(window ui.Area) {
	const padding = 22
	s, d := &v.screen, v.dialog
	s.Panel(window, 0, ui.Shade)
	width := min(480, window.Dx()-16)
	body := s.Wrap(d.body, width-2*padding)
	a := window.Centre(width, 2*padding+32+body.Height()+ui.Pick(d.field != nil, 44, 0)+20+ui.Row)
	s.Card(a)
	a = a.Pad(padding, padding)
	s.Text(a.Top(22), d.title, ui.Large, ui.Bright, ui.Start)
	a.Top(10)
	s.Paragraph(a.Top(body.Height()), body, ui.Dim)
	if d.field != nil {
		a.Top(12)
		v.drawField(a.Top(32), d.field)
	}
	buttons := make([]ui.Button, len(d.answers))
	for i, choice := range d.answers {
		buttons[i] = ui.Button{Label: choice.label, Fill: ui.Pick(i == len(buttons)-1, ui.Primary, ui.Raised), Click: func() { v.answer(choice) }}
	}
	row := a.Bottom(ui.Row)
	s.Buttons(row.Right(s.ButtonsWidth(8, buttons)), 8, buttons)
}

func (v *Viewer) drawField(a ui.Area, f *field) {
	s := &v.screen
	s.Round(a, ui.Corner, ui.Accent)
	s.Round(a.Pad(1, 1), ui.Corner-1, ui.Well)
	s.Region(ui.Region{Rect: a, Click: func() { f.suggested = false }})
	a = a.Pad(10, 7)
	shown := []rune(f.text)
	for len(shown) > 0 && s.Width(string(shown), ui.Body) > a.Dx()-2 {
		shown = shown[1+len(shown)/16:] // the end is where the typing is
	}
	words := a.Left(s.Width(string(shown), ui.Body))
	s.Fill(words, ui.Pick(f.suggested, ui.Chosen, 0))
	s.Text(words, string(shown), ui.Body, ui.Bright, ui.Start)
	s.Fill(a.Left(1), ui.Bright)
}
