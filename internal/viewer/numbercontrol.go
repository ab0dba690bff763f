package viewer

import (
	"math"
	"strconv"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// A number is a setting, or one part of a point or a colour.
type number struct {
	*editor.Setting
	id    string
	value float64
	whole func(float64) any // makes the setting's value of it
}

// step is as fine as a hand can choose, so that the file stays tidy.
func (n number) step() (perUnit float64) {
	for perUnit = 1; !n.Whole && exact.Mul(n.Max-n.Min, perUnit) < 100 && perUnit < 1e9; {
		perUnit *= 10
	}
	return perUnit
}

func (n number) rounded(value float64) float64 {
	return exact.Round(exact.Mul(value, n.step())) / n.step()
}

// spell writes a number short enough for its field.
func spell(value float64) string {
	digits := ui.Pick(math.Abs(value) < 1, 3, max(len(strconv.Itoa(int(math.Abs(value)))), 4))
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64) // it reads what it wrote
	return strconv.FormatFloat(value+0, 'f', -1, 64)
}

// field takes a number or, for a whole setting, anything else that a scene file would: 50%, 1:30.
func (v *Viewer) numberField(n number) ui.Field {
	return ui.Field{
		ID: n.id, Text: ui.Pick(n.Blank == "", spell(n.value), ""), Hint: n.Blank, Value: true, Ink: ui.Pick(n.Given, ui.Bright, ui.Dim),
		Commit: func(typed string) {
			value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(typed), ",", ".", 1), 64)
			_, isAlone := n.whole(0).(float64)
			switch {
			case err == nil && !math.IsNaN(value) && math.Abs(value) < 1e12:
				v.set(n.Key, n.whole(value))
			case isAlone || n.Type == editor.Point:
				v.setTyped(n.Key, typed)
			default:
				v.tell("Type a number")
			}
		},
	}
}

// setTyped removes a key for which nothing is typed.
func (v *Viewer) setTyped(key, typed string) { v.set(key, strings.TrimSpace(typed)) }

// drawNumber draws a slider and a field.
func (v *Viewer) drawNumber(a ui.Area, n number) {
	v.screen.Field(a.Right(60), v.numberField(n))
	a.Right(6)
	v.screen.Slider(a, ui.Slider{
		Share: (n.value - n.Min) / max(n.Max-n.Min, 1e-12), Begin: v.work.doc.BeginGesture, End: v.work.doc.EndGesture,
		Set: func(share float64) { v.set(n.Key, n.whole(n.rounded(exact.Lerp(n.Min, n.Max, share)))) },
	})
}

// drawPart draws a field whose letter can be dragged, by one for each point.
func (v *Viewer) drawPart(a ui.Area, letter string, n number) {
	const letterWidth = 22
	s, doc, f := &v.screen, v.work.doc, v.numberField(n)
	f.Inset = letterWidth - 7
	s.Field(a, f)
	var from ui.Point
	handle := a.Left(letterWidth)
	hot := s.Region(ui.Region{
		Rect: handle, Grip: ui.Slid, Release: doc.EndGesture,
		Press: func(p ui.Point) {
			from = p
			doc.BeginGesture()
		},
		Drag: func(p ui.Point) { v.set(n.Key, n.whole(n.rounded(n.value+(p.X-from.X)/v.window.Scale/n.step()))) },
	})
	s.Text(handle, letter, ui.Small, ui.Pick(hot, ui.Bright, ui.Faint), ui.Centred)
}
