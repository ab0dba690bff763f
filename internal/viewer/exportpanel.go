package viewer

import (
	"fmt"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer/ui"
)

// exportButton exports a still, and for a clip drops down the choices.
func (v *Viewer) exportButton() ui.Button {
	if v.work.frames == 1 {
		return labelled(v.button(saveFrame, ui.NoIcon), "Export")
	}
	as := func(label, ending string) menuItem {
		return menuItem{label: label, run: func() { v.exportClip(ending) }}
	}
	return ui.Button{Label: "Export", Tip: "Export a video, a GIF or this frame", Click: func() {
		v.openMenu(v.screen.Under().Rect, []menuItem{
			as("Video (MP4)…", ".mp4"), as("Video with transparency (MOV)…", ".mov"),
			as("GIF…", ".gif"), as("Animated WebP…", ".webp"), {label: "This frame…", run: v.saveFrame},
		})
	}}
}

// progress returns the share that is done, and says so in words.
func (e *export) progress(now time.Time) (share float64, words string) {
	done, total := e.done.Load(), e.total.Load()
	switch {
	case e.stopping:
		return 0, "Stopping"
	case done == 0:
		return 0, "Starting"
	case done >= total:
		return 1, "Finishing"
	}
	words = fmt.Sprintf("%d of %d frames", done, total)
	if e.since.IsZero() {
		e.since, e.doneSince = now, done
	}
	if taken := now.Sub(e.since); taken > 2*time.Second && done > e.doneSince {
		left := taken / time.Duration(done-e.doneSince) * time.Duration(total-done)
		words += fmt.Sprintf(", %v left", left.Truncate(time.Second)+time.Second)
	}
	return float64(done) / float64(total), words
}

func (v *Viewer) drawExport(view ui.Area) {
	s, e := &v.screen, v.export
	view = view.Pad(12, 12)
	a := view.Bottom(76)
	a = a.Right(340)
	s.Card(a)
	a = a.Pad(ui.Margin, 11)
	cancel := ui.Button{Label: "Cancel", Tip: "Cancel the export", Fill: ui.Raised, Click: ui.Pick(e.stopping, nil, e.stop)}
	share, words := e.progress(v.now)
	bar := a.Bottom(4)
	s.Round(bar, 2, ui.Track)
	s.Round(bar.Left(int(exact.Mul(share, float64(bar.Dx())))), 2, ui.Accent)
	a.Bottom(10)
	s.Button(a.Right(s.ButtonWidth(cancel)), cancel)
	a.Right(10)
	s.Text(a.Top(20), "Exporting "+e.name, ui.Body, ui.Bright, ui.Start)
	s.Text(a, words, ui.Small, ui.Dim, ui.Start)
}
