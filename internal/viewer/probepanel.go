package viewer

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

// hex writes a colour as a scene file would.
func hex(c color.NRGBA) string {
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) + ui.Pick(c.A == 255, "", fmt.Sprintf("%02x", c.A))
}

const stepHeight = 22

func (v *Viewer) drawProbe(a ui.Area) {
	s, w, p := &v.screen, v.work, &v.work.probe
	value, found := p.outcome()
	v.drawHeading(&a, "PIXEL", ui.Pick(p.placed, fmt.Sprintf("%sx %d   y %d", ui.Pick(p.pinned, "pinned   ", ""), p.pixel.X, p.pixel.Y), ""))
	row := a.Top(ui.Row).Pad(ui.Margin, 0)
	if !found {
		s.Text(row, v.probeExcuse(), ui.Small, ui.Faint, ui.Start)
		return
	}
	s.Swatch(row.Left(20).Centre(20, 20), ui.InkOf(value))
	row.Left(8)
	for _, channel := range [...]struct {
		name  string
		level uint8
	}{{"A", value.A}, {"B", value.B}, {"G", value.G}, {"R", value.R}} {
		s.Text(row.Right(26), strconv.Itoa(int(channel.level)), ui.Body, ui.Bright, ui.End)
		s.Text(row.Right(20), channel.name, ui.Small, ui.Faint, ui.End)
	}
	s.Text(row, hex(value), ui.Body, ui.Bright, ui.Start)

	columns := func(row ui.Area) (name, source, coverage, result ui.Area) {
		row = row.Pad(ui.Margin, 0)
		result, coverage, source = row.Right(76), row.Right(42), row.Right(74)
		coverage.Right(10)
		row.Right(4)
		return row, source, coverage, result
	}
	sample := func(a ui.Area, c color.NRGBA) {
		s.Swatch(a.Left(12).Centre(12, 12), ui.InkOf(c))
		a.Left(4)
		s.Text(a, hex(c), ui.Small, ui.Dim, ui.Start)
	}
	name, source, coverage, result := columns(a.Top(stepHeight))
	s.Text(name, "Layer", ui.Small, ui.Faint, ui.Start)
	s.Text(source, "Source", ui.Small, ui.Faint, ui.Start)
	s.Text(coverage, "Cover", ui.Small, ui.Faint, ui.End)
	s.Text(result, "Result", ui.Small, ui.Faint, ui.Start)
	lines := w.appendLines(nil, p.steps, w.nodes, 0)
	s.List(a, &p.list, len(lines)+1, stepHeight, func(i int, row ui.Area) {
		name, source, coverage, result := columns(row)
		if i == len(lines) {
			s.Text(name, "background", ui.Small, ui.Faint, ui.Start)
			sample(result, p.background)
			return
		}
		step := lines[i]
		if step.step == nil {
			s.Text(row.Pad(ui.Margin+step.depth*indent, 0), step.text, ui.Small, ui.Accent, ui.Start)
			return
		}
		name.Left(min(step.depth, 3) * indent / 2)
		s.Text(name, step.text, ui.Small, ui.Pick(step.Coverage > 0, ui.Bright, ui.Faint), ui.Start)
		sample(source, step.Source)
		s.Text(coverage, strconv.Itoa(int(step.Coverage)), ui.Small, ui.Dim, ui.End)
		sample(result, step.Result)
	})
}

func (v *Viewer) probeExcuse() string {
	switch {
	case v.probeRests():
		return "The probe answers once the picture is still."
	case v.work.probe.working.Busy():
		return "Working it out…"
	}
	return "Point at the picture to see why a pixel is what it is."
}

// A probeLine is a step, or a note on the step above it.
type probeLine struct {
	*step // nil in a note
	text  string
	depth int
}

// appendLines lists steps with the top one first, like the layers.
func (w *work) appendLines(lines []probeLine, steps []step, nodes []node, depth int) []probeLine {
	for i := range slices.Backward(steps) {
		if steps[i].Layer >= len(nodes) {
			continue
		}
		n := &nodes[steps[i].Layer]
		lines = append(lines, probeLine{&steps[i], w.nameOf(n.layer), depth})
		if note := treatmentOf(n, steps[i].Placement); note != "" {
			lines = append(lines, probeLine{nil, note, depth + 1})
		}
		lines = w.appendLines(lines, steps[i].inside, n.group, depth+1)
	}
	return lines
}

func (w *work) nameOf(layer int) string {
	if layer >= len(w.layers) { // the frame is the last good one, of an earlier scene
		return ""
	}
	return fmt.Sprint(w.rows[w.rowOf[layer]].number, " ", w.layers[layer].Name)
}

// treatmentOf names what is done to a layer on its way to the canvas, in order.
func treatmentOf(n *node, placement int) string {
	var names []string
	for _, p := range scene.EffectParameters() {
		var without scene.Effects
		if !reflect.DeepEqual(p.Field(&n.Effects), p.Field(&without)) {
			names = append(names, p.Effect)
		}
	}
	if n.MaskGroup != nil {
		names = append(names, "mask")
	}
	if tint := n.Tint.Times(n.Appearances()[placement].Tint); tint != (scene.Tint{}) {
		names = append(names, "tint "+hex(tint.Color()))
	}
	if n.Blend != scene.Over {
		names = append(names, n.Blend.String()+" blend")
	}
	return strings.Join(slices.Compact(names), ", ")
}
