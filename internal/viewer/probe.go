package viewer

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"example.com/glview/cpuref"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

// A probe explains one pixel. It stays on the last that the pointer was over.
type probe struct {
	pixel          image.Point
	placed, pinned bool

	fresh, found bool // the rest is up to date; the pixel is in the frame
	background   color.NRGBA
	steps        []cpuref.Step
	list         ui.List
	prober       cpuref.Prober
}

func (p *probe) spoil() { p.fresh, p.found = false, false }

func (p *probe) moveTo(pixel image.Point) {
	if pixel != p.pixel {
		p.spoil()
	}
	p.pixel, p.placed = pixel, true
}

func (p *probe) update(f *scene.Frame) {
	if p.fresh || !p.placed {
		return
	}
	steps, err := p.prober.Probe(f, p.pixel)
	p.steps, p.background, p.fresh, p.found = steps, f.Background, true, err == nil && p.pixel.In(f.Bounds())
}

// probeRests reports whether the reference would have to convert or key a whole
// picture for each frame shown, which would hold up playing or a drag.
func (v *Viewer) probeRests() bool {
	footage := func(l scene.Layer) bool {
		if l.Picture == nil {
			return false
		}
		planes, _ := l.Picture.YUV()
		return planes != nil || l.Screen != nil && !v.work.head.playing
	}
	return (v.work.head.playing || v.screen.Holding()) && slices.ContainsFunc(v.work.frame.Layers, footage)
}

// outcome returns the pixel's value, if there is a pixel.
func (p *probe) outcome() (color.NRGBA, bool) {
	if len(p.steps) == 0 {
		return p.background, p.found
	}
	return p.steps[len(p.steps)-1].Result, p.found
}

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
		s.Text(row, ui.Pick(v.probeRests(), "The probe answers once the picture is still.", "Point at the picture to see why a pixel is what it is."), ui.Small, ui.Faint, ui.Start)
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
	s.List(a, &p.list, len(p.steps)+1, stepHeight, func(i int, row ui.Area) {
		name, source, coverage, result := columns(row)
		if i == len(p.steps) {
			s.Text(name, "background", ui.Small, ui.Faint, ui.Start)
			sample(result, p.background)
			return
		}
		step := p.steps[len(p.steps)-1-i] // top first, like the layers
		s.Text(name, w.nameOf(step.Layer), ui.Small, ui.Pick(step.Coverage > 0, ui.Bright, ui.Faint), ui.Start)
		sample(source, step.Source)
		s.Text(coverage, strconv.Itoa(int(step.Coverage)), ui.Small, ui.Dim, ui.End)
		sample(result, step.Result)
	})
}

// nameOf returns the name of the scene's layer behind one of the frame's.
func (w *work) nameOf(frameLayer int) string {
	layer := ui.Pick(w.composed.sheet >= 0, w.composed.sheet, w.player.SceneLayer(frameLayer))
	if layer >= len(w.layers) { // the frame is the last good one, of an earlier scene
		return ""
	}
	return fmt.Sprint(layer+1, " ", w.layers[layer].Name)
}
