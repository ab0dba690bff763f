package viewer

import (
	"image/color"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

func (v *Viewer) colourControls(e *editor.Setting) []control {
	colour := append([]control{{setting: e, label: e.Label, draw: func(a ui.Area) { v.drawColour(a, e) }}}, v.mixer(e)...)
	if e.Key != "key" {
		return colour
	}
	// The switch comes first, as the rows after it come and go.
	on := v.work.layers[v.work.selected].Layer.KeysScreen()
	own := *e
	own.Given, own.Key, own.Help = on, "key", "screen finds a green or blue screen, and removes it"
	toggle := control{setting: &own, label: "Screen key", isExtra: true, draw: func(a ui.Area) {
		v.screen.Toggle(a, on, func() {
			defer v.doing("Studying the screen")()
			v.set(e.Key, ui.Pick[any](on, nil, "screen"))
		})
	}}
	colour[0].label = "Colour key"
	return append([]control{toggle}, ui.Pick(on, nil, colour)...)
}

func (v *Viewer) drawColour(a ui.Area, e *editor.Setting) {
	s, w := &v.screen, v.work
	v.drawPicker(a.Right(ui.Row), e, ui.Dropper)
	c, single := e.Value.(color.NRGBA)
	swatch := a.Left(ui.Row)
	s.Region(ui.Region{Rect: swatch, Grip: ui.Pushed, Tip: "Mix", Click: func() { w.mixing = ui.Pick(w.mixing == e.Key, "", e.Key) }})
	s.Swatch(swatch.Left(24), ui.InkOf(c))
	s.Field(a, ui.Field{
		ID: e.Key, Text: ui.Pick(single && (e.Given || c.A > 0), hex(c), e.Written), Hint: "none", Value: true, Ink: ui.Pick(e.Given, ui.Bright, ui.Dim),
		Commit: func(typed string) { v.setTyped(e.Key, typed) },
	})
}

// mixer returns the rows under a colour that is being mixed.
func (v *Viewer) mixer(e *editor.Setting) []control {
	if v.work.mixing != e.Key {
		return nil
	}
	c, _ := e.Value.(color.NRGBA)
	doc, hasAlpha := v.work.doc, e.Key != "key" && e.Key != "screen"
	wheel := control{setting: e, height: 104, draw: func(a ui.Area) {
		a.Left(labelWidth)
		a.Right(keyframeWidth - 6)
		v.screen.Mixer(a, ui.Mixer{Colour: c, Hue: &v.panels.hue, Begin: doc.BeginGesture, End: doc.EndGesture, Set: func(mixed color.NRGBA) {
			mixed.A = ui.Pick(c.A == 0 || !hasAlpha, 255, c.A) // or nothing would be seen to change
			v.set(e.Key, mixed)
		}})
	}}
	if !hasAlpha {
		return []control{wheel}
	}
	levels := *e
	levels.Min, levels.Max, levels.Whole = 0, 255, true
	alpha := number{&levels, e.Key + " alpha", float64(c.A), func(level float64) any {
		return color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(min(max(level, 0), 255))}
	}}
	return []control{wheel, {setting: e, label: "    Alpha", isExtra: true, draw: func(a ui.Area) { v.drawNumber(a, alpha) }}}
}
