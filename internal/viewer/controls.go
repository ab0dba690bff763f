package viewer

import (
	"slices"
	"strings"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// controls goes by the types of setting, so a new key needs nothing here.
func (v *Viewer) controls(e *editor.Setting) []control {
	own := control{setting: e, label: e.Label}
	switch e.Type {
	case editor.Number:
		value, _ := e.Value.(float64)
		own.draw = func(a ui.Area) { v.drawNumber(a, number{e, e.Key, value, func(n float64) any { return n }}) }
	case editor.Point:
		return v.pointControls(e)
	case editor.Colour:
		return v.colourControls(e)
	case editor.Choice:
		own.draw = func(a ui.Area) { v.drawChoice(a, e) }
	case editor.Words:
		return []control{v.wordsControl(e)}
	case editor.File:
		own.draw = func(a ui.Area) { v.drawFile(a, e) }
	default:
		on, _ := e.Value.(bool)
		own.draw = func(a ui.Area) {
			v.screen.Toggle(a, on, func() { v.set(e.Key, ui.Pick[any](e.Given && isUsually(e, !on), nil, !on)) })
		}
	}
	return []control{own}
}

// isUsually reports whether a switch is so without its key, as far as that is known.
func isUsually(e *editor.Setting, on bool) bool { return e.Effect && !on || e.Key == "sound" && on }

func (v *Viewer) pointControls(e *editor.Setting) []control {
	p, _ := e.Value.(timeline.Vec)
	names := ui.Pick(e.Key == "size" || e.Key == "sheet", [2]string{"W", "H"}, [2]string{"X", "Y"})
	controls := []control{{setting: e, label: e.Label, draw: func(a ui.Area) {
		if e.Key == "origin" { // other points are dragged with their layer, or are not on the canvas
			v.drawPicker(a.Right(ui.Row), e, ui.Target)
		}
		v.drawPart(a.Left(a.Dx()/2-2), names[0], number{e, e.Key + " x", p.X, func(x float64) any { return timeline.Vec{X: x, Y: p.Y} }})
		a.Left(4)
		v.drawPart(a, names[1], number{e, e.Key + " y", p.Y, func(y float64) any { return timeline.Vec{X: p.X, Y: y} }})
	}}}
	if e.Key == "at" {
		controls = append(controls, control{setting: e, label: "Pin to", isExtra: true, draw: func(a ui.Area) { v.drawSpots(a, e) }})
	}
	return controls
}

// drawSpots offers the named spots of the canvas, where a layer stays whatever its size.
func (v *Viewer) drawSpots(a ui.Area, e *editor.Setting) {
	var items []menuItem
	current := scenedoc.None
	for spot := range strings.FieldsSeq("top-left top top-right left center right bottom-left bottom bottom-right") {
		if spot == e.Written {
			current = spot
		}
		items = append(items, menuItem{spot, spot == e.Written, func() {
			v.work.doc.BeginGesture()
			defer v.work.doc.EndGesture()
			v.set("at", spot)
			v.set("anchor", nil)
		}})
	}
	v.drawDropDown(a, current, "Put the layer at an edge, a corner or the centre", items)
}

// drawChoice shows all the words if they fit, or else a menu of them.
func (v *Viewer) drawChoice(a ui.Area, e *editor.Setting) {
	s := &v.screen
	word, _ := e.Value.(string)
	items := make([]menuItem, len(e.Choices))
	for i, choice := range e.Choices {
		items[i] = menuItem{ui.Pick(choice == scenedoc.None && e.Key == "align", "auto", choice), choice == word, func() { v.set(e.Key, choice) }}
	}
	if slices.ContainsFunc(items, func(item menuItem) bool { return s.Width(item.label, ui.Body)+6 > a.Dx()/len(items) }) {
		v.drawDropDown(a, word, "", items)
		return
	}
	s.Round(a, ui.Corner, ui.Well)
	for i, item := range items {
		s.Button(a.Left(a.Dx()/(len(items)-i)), ui.Button{Label: item.label, On: item.on, Click: item.run})
	}
}

// drawPicker draws the button that makes the next click on the picture set e.
func (v *Viewer) drawPicker(a ui.Area, e *editor.Setting, icon ui.Icon) {
	w := v.work
	on := w.picking != nil && w.picking.Key == e.Key
	a.Left(2)
	v.screen.Button(a, ui.Button{Icon: icon, Tip: "Pick from the picture", On: on, Click: func() {
		w.picking, v.cells = ui.Pick(on, nil, e), false
	}})
}

// canvasControls are the scene's own settings, with the sizes that are most asked for.
func (v *Viewer) canvasControls() (controls []control) {
	settings := v.work.doc.Settings(v.work.time())
	for i := range settings {
		e := &settings[i]
		if controls = append(controls, v.controls(e)...); e.Key == "size" {
			controls = append(controls, control{setting: e, label: "Preset", isExtra: true, draw: func(a ui.Area) { v.drawPresets(a, e) }})
		}
	}
	return controls
}

func (v *Viewer) drawPresets(a ui.Area, e *editor.Setting) {
	var items []menuItem
	current := "Custom"
	for _, preset := range []struct {
		name string
		size timeline.Vec
	}{
		{"720p", timeline.Vec{X: 1280, Y: 720}}, {"1080p", timeline.Vec{X: 1920, Y: 1080}}, {"4K", timeline.Vec{X: 3840, Y: 2160}},
		{"Square", timeline.Vec{X: 1080, Y: 1080}}, {"Upright", timeline.Vec{X: 1080, Y: 1920}},
	} {
		on := e.Value == preset.size
		current = ui.Pick(on, preset.name, current)
		items = append(items, menuItem{preset.name + "   " + spell(preset.size.X) + " × " + spell(preset.size.Y), on, func() { v.set(e.Key, preset.size) }})
	}
	v.drawDropDown(a, current, "A usual size", items)
}
