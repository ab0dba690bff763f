package viewer

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// A control is one row of the settings. A point takes two, and a colour that is
// being mixed five.
type control struct {
	setting *editor.Setting
	label   string
	draw    func(ui.Area)
}

// drawSettings goes by the types of setting, so a new key needs nothing here.
func (v *Viewer) drawSettings(a ui.Area) {
	s, w := &v.screen, v.work
	if w.selected < 0 {
		v.drawHeading(&a, "SETTINGS", "")
		s.Text(a.Top(ui.Row).Pad(ui.Margin, 0), "Select a layer to adjust it.", ui.Small, ui.Faint, ui.Start)
		return
	}
	layer := &w.layers[w.selected]
	v.drawHeading(&a, "SETTINGS", layer.Name)
	var controls []control
	slices.SortStableFunc(layer.Settings, func(a, b editor.Setting) int { return rank(a) - rank(b) })
	for i := range layer.Settings {
		controls = append(controls, v.controls(&layer.Settings[i])...)
	}
	s.List(a, &w.settingList, len(controls), ui.Row, func(i int, row ui.Area) {
		c := controls[i]
		row = row.Pad(ui.Margin, 0)
		label := row.Left(88)
		tip := ui.Region{Rect: label, Grip: ui.Pushed, Tip: c.setting.Key + ": " + c.setting.Help}
		if c.setting.Given {
			tip.Tip, tip.Click = tip.Tip+". Click to reset", func() { v.set(c.setting.Key, nil) }
		}
		s.Region(tip)
		s.Text(label, c.label, ui.Body, ui.Pick(c.setting.Keyframed, ui.Accent, ui.Pick(c.setting.Given, ui.Bright, ui.Dim)), ui.Start)
		if button := row.Right(20); i == 0 || controls[i-1].setting != c.setting {
			v.drawKeyframeButton(ui.Area{Rectangle: button.Add(image.Pt(6, 0))}, c.setting.Key)
		}
		c.draw(row)
	})
}

// rank keeps what is most often adjusted in sight when the settings scroll.
func rank(s editor.Setting) int {
	if s.Effect {
		return 2
	}
	switch s.Key {
	case "opacity":
		return -1
	case "fit", "width", "height", "inset", "tint", "filter", "anchor", "blend", "from", "until":
		return 1
	}
	return 0
}

func (v *Viewer) controls(e *editor.Setting) []control {
	one := func(draw func(ui.Area)) []control { return []control{{e, e.Label, draw}} }
	switch e.Type {
	case editor.Number:
		value, _ := e.Value.(float64)
		return one(v.slider(e, value, func(n float64) any { return n }))
	case editor.Point:
		p, _ := e.Value.(timeline.Vec)
		controls := []control{
			{e, e.Label + " x", v.slider(e, p.X, func(x float64) any { return timeline.Vec{X: x, Y: p.Y} })},
			{e, e.Label + " y", v.slider(e, p.Y, func(y float64) any { return timeline.Vec{X: p.X, Y: y} })},
		}
		if e.Key != "origin" { // other points are dragged with their layer, or are not on the canvas
			return controls
		}
		return append(one(func(a ui.Area) {
			v.screen.Text(a.Left(a.Dx()-ui.Row).Pad(6, 0), "Place with a click", ui.Small, ui.Faint, ui.End)
			v.drawPicker(a, e, ui.Target)
		}), controls...)
	case editor.Colour:
		colour := append(one(func(a ui.Area) { v.drawColour(a, e) }), v.channels(e)...)
		if e.Key == "key" {
			return v.keyControls(e, colour)
		}
		return colour
	case editor.Choice:
		return one(func(a ui.Area) { v.drawChoice(a, e) })
	}
	on, _ := e.Value.(bool)
	return one(func(a ui.Area) { v.screen.Toggle(a, on, func() { v.set(e.Key, !on) }) })
}

// keyControls adds the switch for a screen key, which takes the place of a colour.
func (v *Viewer) keyControls(e *editor.Setting, colour []control) []control {
	on := v.work.layers[v.work.selected].Layer.Shot != nil
	own := *e
	own.Given = on
	toggle := control{&own, "Screen key", func(a ui.Area) {
		v.screen.Toggle(a, on, func() { v.set(e.Key, ui.Pick[any](on, nil, "screen")) })
	}}
	return append(ui.Pick(on, nil, colour), toggle)
}

// slider returns a slider for one number of a setting; whole makes the setting's value of it.
func (v *Viewer) slider(e *editor.Setting, value float64, whole func(float64) any) func(ui.Area) {
	return func(a ui.Area) {
		// Values are rounded to what a hand can choose, so that the file stays tidy.
		span, steps := e.Max-e.Min, 1.0
		for !e.Whole && exact.Mul(span, steps) < 100 && steps < 1e9 {
			steps *= 10
		}
		round := func(n float64) float64 { return exact.Round(exact.Mul(n, steps)) / steps }
		v.screen.Text(a.Right(52), strconv.FormatFloat(round(value), 'f', -1, 64), ui.Body, ui.Dim, ui.End)
		v.screen.Slider(a, ui.Slider{
			Share: (value - e.Min) / max(span, 1e-12), Begin: v.work.doc.BeginGesture, End: v.work.doc.EndGesture,
			Set: func(share float64) { v.set(e.Key, whole(round(exact.Lerp(e.Min, e.Max, share)))) },
		})
	}
}

func (v *Viewer) drawColour(a ui.Area, e *editor.Setting) {
	s, w := &v.screen, v.work
	v.drawPicker(a.Right(ui.Row), e, ui.Dropper)
	c, single := e.Value.(color.NRGBA)
	if single {
		s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: "Mix", Click: func() { w.mixing = ui.Pick(w.mixing == e.Key, "", e.Key) }})
	}
	a.Left(6)
	s.Swatch(a.Left(18).Centre(18, 18), ui.InkOf(c))
	s.Text(a.Pad(8, 0), ui.Pick(single, hex(c), ui.Pick(e.Given, "not one colour", "none")), ui.Body, ui.Dim, ui.Start)
}

// channels returns the sliders of a colour that is being mixed.
func (v *Viewer) channels(e *editor.Setting) (controls []control) {
	c, single := e.Value.(color.NRGBA)
	if !single || v.work.mixing != e.Key {
		return nil
	}
	levels := *e
	levels.Min, levels.Max, levels.Whole = 0, 255, true
	names := []string{"Red", "Green", "Blue", "Alpha"}
	if e.Key == "key" || e.Key == "screen" { // they look at no alpha
		names = names[:3]
	}
	for i, name := range names {
		mixed := c
		channel := [...]*uint8{&mixed.R, &mixed.G, &mixed.B, &mixed.A}[i]
		controls = append(controls, control{e, "    " + name, v.slider(&levels, float64(*channel), func(level float64) any {
			*channel = uint8(level)
			return mixed
		})})
	}
	return controls
}

// drawPicker draws the button that makes the next click on the picture set e.
func (v *Viewer) drawPicker(a ui.Area, e *editor.Setting, icon ui.Icon) {
	w := v.work
	on := w.picking != nil && w.picking.Key == e.Key
	v.screen.Button(a.Pad(0, 1), ui.Button{Icon: icon, Tip: "Pick from the picture", On: on, Click: func() {
		w.picking, v.cells = ui.Pick(on, nil, e), false
	}})
}

// drawChoice shows all the words if they fit, or else steps through them.
func (v *Viewer) drawChoice(a ui.Area, e *editor.Setting) {
	s := &v.screen
	a.Left(6)
	a = a.Pad(0, 2)
	s.Round(a, ui.Corner, ui.Well)
	word, _ := e.Value.(string)
	count, current := len(e.Choices), slices.Index(e.Choices, word)
	choose := func(i int) func() { return func() { v.set(e.Key, e.Choices[(i+count)%count]) } }
	if width := a.Dx() / count; !slices.ContainsFunc(e.Choices, func(c string) bool { return s.Width(c, ui.Body)+8 > width }) {
		for i, choice := range e.Choices {
			s.Button(a.Left(a.Dx()/(count-i)), ui.Button{Label: choice, On: i == current, Click: choose(i)})
		}
		return
	}
	s.Button(a.Left(ui.Row), ui.Button{Icon: ui.Previous, Click: choose(current - 1)})
	s.Button(a.Right(ui.Row), ui.Button{Icon: ui.Next, Click: choose(current + 1)})
	s.Text(a, word, ui.Body, ui.Bright, ui.Centred)
}
