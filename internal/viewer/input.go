package viewer

import (
	"cmp"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
)

func (e Resize) apply(v *Viewer) {
	if min(e.Framebuffer.X, e.Framebuffer.Y, e.Window.X, e.Window.Y) > 0 { // a minimised window has no size
		v.window = e
		v.window.Scale = max(cmp.Or(e.Scale, 1), 0.5)
	}
}

func (e Pointer) apply(v *Viewer) {
	inPixels := func(at float64, pixels, units int) float64 {
		return exact.Mul(at, float64(pixels)) / float64(max(units, 1))
	}
	pixels, units := v.window.Framebuffer, v.window.Window
	v.screen.Move(ui.Point{X: inPixels(e.X, pixels.X, units.X), Y: inPixels(e.Y, pixels.Y, units.Y)})
}

func (Leave) apply(v *Viewer) { v.screen.Leave() }

func (e Button) apply(v *Viewer) {
	switch s := &v.screen; {
	case !e.Down && e.Which == v.pressed:
		s.Release()
	case e.Down && !s.Holding():
		v.pressed = e.Which
		if v.work != nil {
			v.work.strip.picked = ""
		}
		v.layOut() // earlier events of this batch may have moved things
		if s.Shift = v.mods.Shift; !s.KeepsFocus(s.Under()) {
			s.Blur()
			v.layOut() // and so may what was typed
		}
		if under := s.Under(); under.Grip == ui.Surface {
			s.Press(v.canvasGesture(under, e.Which))
		} else if e.Which == Left {
			s.Press(under)
		}
	}
}

// apply has a drag take notice, without waiting for the pointer to move.
func (e Modifiers) apply(v *Viewer) {
	changed := e != v.mods
	if v.mods = e; changed && v.work != nil && v.work.gesture != nil {
		v.screen.Under().Drag(v.screen.Pointer())
	}
}

func (e Scroll) apply(v *Viewer) {
	v.layOut()
	v.screen.Scroll(e.Y)
}

func (e Key) apply(v *Viewer) {
	switch {
	case v.takesKey(e):
	case e.Name == "escape" && v.cancelGesture():
	case (e.Name == "delete" || e.Name == "backspace") && v.work != nil && v.deleteKeyframe():
	case v.nudgeKey(e):
	case e.Ctrl:
		v.press("Ctrl+" + ui.Pick(e.Shift, "Shift+", "") + e.Name)
	case len(e.Name) > 1: // a letter comes as a Char, in the user's own layout
		v.press(e.Name)
	}
}

func (e Char) apply(v *Viewer) {
	if !v.takesChar(rune(e)) {
		v.press(ui.Pick(e == ' ', "Space", string(e)))
	}
}

func (e Drop) apply(v *Viewer) {
	if len(e) > 0 {
		v.drop(e)
	}
}

func (CloseRequest) apply(v *Viewer) { v.askToQuit() }

// apply holds the figure steady enough to read while the scene plays.
func (e Stats) apply(v *Viewer) {
	if v.work == nil || !v.work.head.playing || v.now.Sub(v.statsShown) >= time.Second/2 {
		v.stats, v.statsShown = e, v.now
	}
}

func (e Differences) apply(v *Viewer) { v.differences = &e }

func (e Failure) apply(v *Viewer) { v.failure = e.Err }

func (v *Viewer) cursor() Cursor {
	switch under := v.screen.Under(); {
	case under.Grip == ui.Surface && v.work != nil:
		return v.canvasCursor()
	case under.Grip == ui.Typed:
		return Caret
	case under.Grip == ui.Slid:
		return ResizeAcross
	case under.Grip == ui.Pushed && under.Click != nil:
		return Hand
	}
	return Arrow
}
