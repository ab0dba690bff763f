package ui

import (
	"image"
	"strings"
	"testing"
)

// typist has one field, which starts with the keyboard.
type typist struct {
	Screen
	field Field
}

func newTypist(text string, lines bool) *typist {
	t := &typist{field: Field{ID: "a", Text: text, Lines: lines}}
	t.field.Commit = func(text string) { t.field.Text = text }
	t.Focus("a")
	t.draw()
	return t
}

func (t *typist) draw() {
	t.Field(t.Begin(image.Pt(240, 2*FieldHeight(2)), 2), t.field)
	t.End()
}

// press takes keys such as ^left for Ctrl and +left for Shift, or else text to type.
func (t *typist) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		if name := strings.TrimLeft(key, "^+"); !t.Key(name, key[0] == '^', strings.Contains(key, "+")) {
			t.Type(key)
		}
		t.draw()
	}
}

func TestEditingKeys(t *testing.T) {
	for _, c := range []struct{ text, keys, want string }{
		{"old", "NEW", "NEW"},
		{"one two", "home ^right X", "oneX two"},
		{"one two", "end ^backspace", "one "},
		{"one two", "left +right +right ^x end X", "e twoX"},
		{"ae\u0301z", "end left backspace", "az"},
		{"a👩‍👩‍👧z", "home right delete", "az"},
		{"אבג", "home left delete", "אג"},
		{"a", "end B C ^z ^z ^y", "aB"},
		{"000\n0\n000", "^home right right down 1 down 2", "000\n01\n0020"},
		{"first second everything", "^home down X", "first second Xeverything"},
		{"a", "end enter B", "a\nB"},
	} {
		typist := newTypist(c.text, true)
		if typist.press(c.keys + " escape"); typist.field.Text != c.want {
			t.Errorf("%q, after %s, is %q; want %q", c.text, c.keys, typist.field.Text, c.want)
		}
	}
}

func TestALineTakesNoNewlinesAndEscapeRestoresIt(t *testing.T) {
	typist := newTypist("old", false)
	typist.press("NEW escape")
	kept := typist.field.Text
	typist.Focus("a")
	typist.draw()
	typist.Type("a\r\nb\x00\n")
	if typist.press("enter"); kept != "old" || typist.field.Text != "a b" {
		t.Errorf("Escape left %q, and pasting gave %q", kept, typist.field.Text)
	}
}

func TestThePointerSelectsInAScrolledLine(t *testing.T) {
	typist := newTypist(strings.Repeat("word ", 3000)+"last", false)
	typist.press("end")
	typist.Move(Point{215, 20})
	typist.Press(typist.Under())
	typist.DoubleClick()
	typist.Release()
	if typist.press("^c"); typist.Copied() != "last" {
		t.Errorf("the selection is %q", typist.focus.selected())
	}
}
