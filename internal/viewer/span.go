package viewer

import (
	"math"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// drawSpan draws the layer's bar. Its ends are `from` and `until`; its middle moves all its times.
func (v *Viewer) drawSpan(row ui.Area) {
	s, w, t := &v.screen, v.work, &v.work.strip
	span, now, frame := w.doc.Span(w.selected), w.time(), 1/w.scene.Rate()
	if span.Until < t.start || span.From > t.start+t.span {
		return
	}
	drag := func(a ui.Area, tip string, edge float64, to func(g *editor.Gesture, time float64) error) bool {
		return s.Region(v.timeDrag(a, tip, edge, func(g *editor.Gesture, time float64) {
			v.accepted(to(g, v.snapTime(time, now, w.scene.Time(w.frames))))
		}))
	}
	bar := ui.Box(t.x(span.From), row.Min.Y+3, max(t.x(span.Until)-t.x(span.From), 2), row.Dy()-6)
	hot := drag(bar, "Drag to move the layer and its keyframes in time", span.From, func(g *editor.Gesture, time float64) error {
		return g.Delay(time - span.From)
	})
	s.Round(bar, 4, ui.Pick(hot, ui.Primary, ui.Chosen))
	inside, name := bar.Pad(laneMargin, 0), w.layers[w.selected].Name
	s.Text(inside.Left(s.Width(name, ui.Small)+12), name, ui.Small, ui.Bright, ui.Start)
	if words := spanWords(span); inside.Dx() > s.Width(words, ui.Small) {
		s.Text(inside, words, ui.Small, ui.Pick(hot, ui.Bright, ui.Dim), ui.Start)
	}
	end := func(x, inward int, tip string, edge float64, to func(*editor.Gesture, float64) error) {
		if t.shows(edge) {
			hot := drag(ui.Box(x+inward*2-7, row.Min.Y, 14, row.Dy()), tip, edge, to)
			s.Round(ui.Box(x+min(inward, 0)*6, bar.Min.Y, 6, bar.Dy()), 3, ui.Pick(hot, ui.Bright, ui.Accent))
		}
	}
	end(bar.Min.X, 1, "Drag to set when the layer appears", span.From, func(g *editor.Gesture, time float64) error {
		return g.SetSpan(max(min(time, span.Until-frame), span.Earliest), span.Until)
	})
	end(bar.Max.X, -1, "Drag to set when the layer is gone", ui.Pick(math.IsInf(span.Until, 1), t.whole, span.Until), func(g *editor.Gesture, time float64) error {
		return g.SetSpan(span.From, ui.Pick(time >= t.whole && math.IsInf(span.Until, 1), span.Until, max(time, span.From+frame)))
	})
}

func spanWords(span editor.Span) string {
	if math.IsInf(span.Until, 1) {
		return ui.Pick(span.From == 0, "throughout", "from "+clock(span.From))
	}
	return clock(span.From) + " to " + clock(span.Until)
}
