package viewer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/task"
	"example.com/glview/internal/viewer/ui"
)

// An export is a render job in the background. It has a scene of its own, so
// the user may go on editing, or open something else.
type export struct {
	name     string
	task     task.Task
	cancel   context.CancelFunc
	stopping bool

	began       time.Time
	done, total atomic.Int64 // frames; none until the first is written
}

// exportClip asks where to write all the frames.
func (v *Viewer) exportClip(ending string) {
	w := v.work
	w.head.playing = false
	body := "All " + fmt.Sprint(w.frames) + " frames, at full size" + ui.Pick(w.solo >= 0 || slices.Contains(w.hidden, true), ", hidden layers too", "") +
		". The name's ending picks the format."
	v.askForPath("Export the clip", body, w.suggest("", ending), func(path string) {
		job := render.Job{
			// A GPU would give the same bytes, and is the window's.
			Backend: backend.Options{Name: "cpu"},
			Output:  render.Output{Path: path, Inputs: outfile.FindInputs(w.doc.Files())},
		}
		v.writeTo(path, checkClip(job), func() { v.startExport(job, w.doc.Stack()) })
	})
}

func checkClip(job render.Job) error {
	if !job.Output.IsClip() {
		return fmt.Errorf("%s is not a name for a clip; end it with .mp4, .mov, .webm, .mkv, .gif, .webp or .apng", job.Output.Path)
	}
	return errors.Join(job.Check(), job.Output.Inputs.CheckApart(job.Output.Path))
}

func (v *Viewer) startExport(job render.Job, stack *scenedoc.Stack) {
	ctx, cancel := context.WithCancel(context.Background())
	e := &export{name: filepath.Base(job.Output.Path), cancel: cancel, began: v.now, task: task.Task{Patience: time.Nanosecond, Wake: v.opts.Wake}}
	v.export = e
	var notes bytes.Buffer
	job.Log, job.Output.Progress = &notes, func(done, total int) {
		e.total.Store(int64(total))
		e.done.Store(int64(done))
	}
	var err error
	e.task.Start(func() {
		if job.Scene, job.Output.Picture.Credit, err = new(scenedoc.Shared).Build(stack); err == nil {
			err = job.Run(ctx)
		}
	}, func() {
		cancel()
		switch v.export = nil; {
		case err == nil:
			v.notice = notice{words: "Exported " + job.Output.Path, longer: 4 * time.Second}
			v.showNotes(e.name, notes.String())
		case e.stopping:
			v.tell("The export was cancelled, and nothing was written")
		default:
			v.fail(err)
		}
	})
}

// showNotes passes on what `glview render` would have printed.
func (v *Viewer) showNotes(name, notes string) {
	if notes = strings.TrimSpace(strings.ReplaceAll("\n"+notes, "\nglview: ", "\n")); notes != "" {
		v.dialog = &dialog{title: "Exported " + name, body: notes, answers: []answer{{"OK", func() {}}}}
	}
}

func (e *export) stop() {
	e.stopping = true
	e.cancel()
}

// followExport returns when to show its progress again. Its outcome waits until the user is free.
func (v *Viewer) followExport() time.Time {
	if v.export != nil && v.dialog == nil && !v.screen.Holding() {
		v.export.task.Poll()
	}
	return ui.Pick(v.export != nil, v.now.Add(time.Second/4), time.Time{})
}

// unlessExporting does something that ends any export, if the user agrees.
func (v *Viewer) unlessExporting(proceed func()) {
	if v.export == nil {
		proceed()
		return
	}
	v.ask(dialog{title: "Stop the export?", body: v.export.name + " is not finished, and will not be written.", answers: []answer{{"Stop", proceed}}})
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
	if taken := now.Sub(e.began); taken > 2*time.Second && done > 10 { // the first are slow
		words += fmt.Sprintf(", %v left", (taken/time.Duration(done)*time.Duration(total-done)).Truncate(time.Second)+time.Second)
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
	s.Round(bar.Left(int(share*float64(bar.Dx()))), 2, ui.Accent)
	a.Bottom(10)
	s.Button(a.Right(s.ButtonWidth(cancel)), cancel)
	a.Right(10)
	s.Text(a.Top(20), "Exporting "+e.name, ui.Body, ui.Bright, ui.Start)
	s.Text(a, words, ui.Small, ui.Dim, ui.Start)
}
