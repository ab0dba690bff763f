package viewer

import (
	"fmt"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
)

func labelled(b ui.Button, label string) ui.Button {
	b.Label = label
	return b
}

func lit(b ui.Button, on bool) ui.Button {
	b.On = on
	return b
}

// drawToolbar leaves out what a narrow window has no room for; all of it has keys.
func (v *Viewer) drawToolbar(a ui.Area) {
	const titleRoom = 110
	s := &v.screen
	s.Panel(a, 0, ui.Panel)
	s.Fill(a.Bottom(1), ui.Rule)
	a = a.Pad(8, 0)

	files := []ui.Button{v.button(showGallery, ui.Gallery)}
	if len(v.files) > 1 {
		files = append(files, v.button(previousFile, ui.Previous), v.button(nextFile, ui.Next))
	}
	s.Buttons(a.Left(s.ButtonsWidth(2, files)+10), 2, files)

	var modes []ui.Button
	for mode, name := range []command{Result: showResult, Matte: showMatte, Flaws: showFlaws, Wipe: showWipe, Difference: showDiff} {
		modes = append(modes, lit(v.button(name, ui.NoIcon), v.mode == Mode(mode)))
	}
	save := labelled(v.button(saveScene, ui.NoIcon), "Save")
	save.Fill = ui.Pick(v.work.doc.Dirty(), ui.Primary, 0)
	modesWidth := s.ButtonsWidth(2, modes) + 4
	modesRoom := ui.Pick(a.Dx() > modesWidth+titleRoom+60, modesWidth, 0)
	for i, group := range [][]ui.Button{
		{labelled(v.button(listKeys, ui.NoIcon), "?")},
		{v.exportButton(), save},
		{v.button(undo, ui.Undo), v.button(redo, ui.Redo)},
		{
			lit(labelled(v.button(fit, ui.NoIcon), "Fit"), !v.camera.free),
			lit(labelled(v.button(actualSize, ui.NoIcon), "1:1"), v.camera.free && v.camera.zoom == 1),
			v.button(nextBackdrop, ui.Backdrop), lit(v.button(cellGrid, ui.Grid), v.cells),
		},
		{v.button(flipAcross, ui.FlipAcross), v.button(flipUpright, ui.FlipUpright)},
	} {
		if width := s.ButtonsWidth(2, group); a.Dx()-width > modesRoom+titleRoom+40 {
			if i > 0 {
				s.Fill(a.Right(17).Centre(1, 18), ui.Rule)
			}
			s.Buttons(a.Right(width), 2, group)
		}
	}
	if modesRoom > 0 {
		overPicture := s.Points(v.camera.middle()).X - modesWidth/2
		well := ui.Box(min(max(overPicture, a.Min.X+titleRoom), a.Max.X-modesWidth), a.Min.Y, modesWidth, a.Dy()).Centre(modesWidth, ui.Row+4)
		s.Round(well, ui.Corner+2, ui.Well)
		s.Buttons(well.Pad(2, 0), 2, modes)
		a.Max.X = well.Min.X - 10
	}
	s.Text(a.Left(s.Width(v.work.name, ui.Body)), v.work.name, ui.Body, ui.Bright, ui.Start)
	a.Left(10)
	s.Text(a, v.subtitle(), ui.Body, ui.Faint, ui.Start)
}

func (v *Viewer) subtitle() (words string) {
	if len(v.files) > 1 {
		words = fmt.Sprintf("%d of %d   ", v.file+1, len(v.files))
	}
	return words + ui.Pick(v.work.doc.Dirty(), "edited", "")
}

func (v *Viewer) drawStatus(a ui.Area) {
	s := &v.screen
	s.Panel(a, 0, ui.Well)
	s.Fill(a.Top(1), ui.Rule)
	a = a.Pad(ui.Margin, 0)
	item := func(cut func(int) ui.Area, words string, ink ui.Ink) {
		if words != "" {
			s.Text(cut(s.Width(words, ui.Small)), words, ui.Small, ink, ui.Start)
			cut(18)
		}
	}
	if w := v.work; w != nil {
		if value, found := w.probe.outcome(); found && a.Dx()+2*ui.Margin < sidebarNeeds {
			item(a.Right, fmt.Sprintf("%d, %d   %s", w.probe.pixel.X, w.probe.pixel.Y, hex(value)), ui.Bright)
		}
		percent := exact.Round(exact.Mul(v.camera.zoom, 1000)) / 10
		decimals := ui.Pick(percent < 1000 && percent != exact.Round(percent), 1, 0)
		item(a.Right, fmt.Sprintf("%.*f%%", decimals, percent), ui.Dim)
		item(a.Right, fmt.Sprintf("%d × %d", v.camera.picture.X, v.camera.picture.Y), ui.Dim)
	}
	item(a.Left, v.stats.Backend, ui.Bright)
	if v.work != nil && v.stats.FrameTime > 0 {
		words := fmt.Sprintf("%.2f ms", float64(v.stats.FrameTime)/float64(time.Millisecond))
		s.Text(a.Left(max(s.Width(words, ui.Small), 50)+14), words, ui.Small, ui.Dim, ui.Start)
	}
	item(a.Left, ui.Pick(v.stats.Software, "drawn in software", ""), ui.Dim)
	item(a.Left, v.stats.Device, ui.Faint)
}

// drawBanner shows an error across the top of the view.
func (v *Viewer) drawBanner(view ui.Area, err error) {
	s := &v.screen
	view = view.Pad(12, 12)
	lines := s.Wrap(err.Error(), view.Dx()-2*ui.Margin)
	a := view.Top(lines.Height() + 20)
	s.Panel(a, 8, ui.Alarm)
	s.Paragraph(a.Pad(ui.Margin, 10), lines, ui.Bright)
}

// A notice is a few words that go away by themselves.
type notice struct {
	longer time.Duration // than usual, for many words
	words  string
	until  time.Time // zero until the clock is next seen
}

func (v *Viewer) tell(words string) { v.notice = notice{words: words} }

// age returns when the notice goes, or zero if there is none.
func (n *notice) age(now time.Time) time.Time {
	switch {
	case n.words != "" && n.until.IsZero():
		n.until = now.Add(2500*time.Millisecond + n.longer)
	case !now.Before(n.until):
		*n = notice{}
	}
	return n.until
}
