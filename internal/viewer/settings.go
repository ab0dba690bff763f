package viewer

import (
	"cmp"
	"slices"
	"strings"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
)

// A tab is one page of a layer's settings.
type tab uint8

const (
	contentTab tab = iota
	placeTab
	lookTab
	timeTab
)

// tabKeys orders the keys of each tab. Any others follow: effects among the looks, and the rest as content.
var tabKeys = [...][]string{
	contentTab: strings.Fields("text clock subtitles image audio fog font font_size color background align outline outline_color box padding " +
		"key tolerance screen clip_black clip_white shrink spill plate garbage holdout crop"),
	placeTab: strings.Fields("at inset size fit width height scale rotate step anchor filter"),
	lookTab:  strings.Fields("blend tint mask"),
	timeTab:  strings.Fields("from until trim loop sound volume"),
}

func tabOf(e *editor.Setting) tab {
	if i := slices.IndexFunc(tabKeys[:], func(keys []string) bool { return slices.Contains(keys, e.Key) }); i >= 0 {
		return tab(i)
	}
	return ui.Pick(e.Effect || e.Key == "opacity" || e.Key == "name", lookTab, contentTab)
}

func rankOf(e *editor.Setting) int {
	keys := tabKeys[tabOf(e)]
	if i := slices.Index(keys, e.Key); i >= 0 {
		return i
	}
	return len(keys)
}

// A control is one row of the settings.
type control struct {
	setting *editor.Setting
	label   string // with none, draw has the whole row
	height  int    // the zero value is that of a row
	isExtra bool   // another row is the setting's own
	draw    func(ui.Area)
}

const labelWidth, keyframeWidth = 88, 20

// drawSettings shows those of the selected layer or, with none, of the scene.
func (v *Viewer) drawSettings(a ui.Area) {
	s, w := &v.screen, v.work
	heading := a.Top(headingHeight+6).Pad(ui.Margin, 0)
	if w.selected < 0 {
		s.Text(heading, "CANVAS", ui.Small, ui.Dim, ui.Start)
		v.drawControls(a, v.canvasControls())
		return
	}
	layer := &w.layers[w.selected]
	kind := strings.ToUpper(layer.Kind)
	s.Text(heading.Left(s.Width(kind, ui.Small)+10), kind, ui.Small, ui.Dim, ui.Start)
	s.Text(heading, layer.Name, ui.Body, ui.Bright, ui.Start)

	var tabs [len(tabKeys)][]*editor.Setting
	settings := layer.Settings()
	for i := range settings {
		switch e := &settings[i]; e.Key {
		case "name":
		case "opacity": // it is wanted too often to be on a tab
			v.drawControl(a.Top(ui.Row), v.controls(e)[0])
		default:
			tabs[tabOf(e)] = append(tabs[tabOf(e)], e)
		}
	}
	open := v.panels.tab
	if len(tabs[open]) == 0 {
		open = tab(max(slices.IndexFunc(tabs[:], func(settings []*editor.Setting) bool { return len(settings) > 0 }), 0))
	}
	v.drawTabs(a.Top(ui.Row+16).Pad(ui.Margin, 7), tabs[:], open)
	slices.SortStableFunc(tabs[open], func(a, b *editor.Setting) int { return rankOf(a) - rankOf(b) })
	var controls []control
	for _, e := range tabs[open] {
		controls = append(controls, v.controls(e)...)
	}
	v.drawControls(a, controls)
}

func (v *Viewer) drawTabs(a ui.Area, tabs [][]*editor.Setting, open tab) {
	s := &v.screen
	s.Round(a, ui.Corner+2, ui.Well)
	a = a.Pad(2, 2)
	tips := [...]string{"What the layer shows, and its key", "Where it is, how large and how turned", "Blend, mask and effects", "When it shows, and its sound"}
	for i, name := range [...]string{"Content", "Place", "Look", "Time"} {
		b := ui.Button{Label: name, Tip: tips[i], On: tab(i) == open}
		if len(tabs[i]) > 0 {
			b.Click = func() { v.panels.tab, v.work.settingList = tab(i), ui.List{} }
		}
		s.Button(a.Left(a.Dx()/(len(tabs)-i)), b)
	}
}

func (v *Viewer) drawControls(a ui.Area, controls []control) {
	height := func(i int) int { return min(cmp.Or(controls[i].height, ui.Row), max(a.Dy(), ui.Row)) }
	v.screen.UnevenList(a, &v.work.settingList, len(controls), height, func(i int, row ui.Area) { v.drawControl(row, controls[i]) })
}

func (v *Viewer) drawControl(row ui.Area, c control) {
	s, e := &v.screen, c.setting
	row = row.Pad(ui.Margin, 0)
	if c.label == "" {
		c.draw(row.Pad(0, 2))
		return
	}
	label := row.Left(labelWidth)
	tip := ui.Region{Rect: label, Grip: ui.Pushed, Tip: e.Key + ": " + e.Help}
	if e.Given && !c.isExtra && !v.work.isEssential(e) {
		tip.Tip, tip.Click = tip.Tip+". Click to reset", func() { v.set(e.Key, nil) }
	}
	s.Region(tip)
	s.Text(label, c.label, ui.Body, ui.Pick((e.Keyframed || len(v.work.keyframes()[e.Key]) > 0) && !c.isExtra, ui.Accent, ui.Pick(e.Given, ui.Bright, ui.Dim)), ui.Start)
	row.Max.X += 6
	if button := row.Right(keyframeWidth); !c.isExtra {
		v.drawKeyframeButton(button, e.Key)
	}
	c.draw(row.Pad(0, 2))
}

// isEssential reports whether the selection would be nothing without a key.
func (w *work) isEssential(e *editor.Setting) bool {
	if w.selected < 0 {
		return e.Key == "size"
	}
	return slices.Contains(strings.Fields("image audio subtitles clock fog"), e.Key) || e.Key == "color" && w.layers[w.selected].Kind == "pane"
}
