package viewer

import (
	"bytes"
	"cmp"
	"context"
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
	"example.com/glview/timeline"
)

// An export is a render job in the background. It has a scene of its own, so
// the user may go on editing, or open something else.
type export struct {
	name     string
	task     task.Task
	cancel   context.CancelFunc
	stopping bool

	done, total atomic.Int64 // frames; none until the first is written

	// The first progress that was shown. Starting takes long, and says nothing of the pace.
	since     time.Time
	doneSince int64
}

// exportClip asks where to write all the frames.
func (v *Viewer) exportClip(ending string) {
	w := v.work
	if v.export != nil {
		v.tell(v.export.name + " is still being exported")
		return
	}
	if w.live != nil {
		v.tell("A live scene has no length: save it, and record it with glview render")
		return
	}
	w.head.playing = false
	body := "All " + fmt.Sprint(w.frames) + " frames, at full size" + ui.Pick(slices.Contains(w.shown(), false), ", without the hidden layers", "") +
		". The name's ending picks the format."
	v.askForPath("Export the clip", body, w.suggest("", ending), func(path string) {
		job := render.Job{
			// A GPU would give the same bytes, and is the window's.
			Backend: backend.Options{Name: "cpu"},
			Output:  render.Output{Path: path, Inputs: outfile.FindInputs(w.doc.Files())},
		}
		v.writeTo(path, checkClip(job), func() { v.startExport(job, w.doc.Stack(), w.shown()) })
	})
}

func checkClip(job render.Job) error {
	if !job.Output.IsClip() {
		return fmt.Errorf("%s is not a name for a clip; end it with .mp4, .mov, .webm, .mkv, .gif, .webp or .apng", job.Output.Path)
	}
	return cmp.Or(job.Output.Inputs.CheckApart(job.Output.Path), job.Check())
}

func (v *Viewer) startExport(job render.Job, stack *scenedoc.Stack, shown []bool) {
	ctx, cancel := context.WithCancel(context.Background())
	e := &export{name: filepath.Base(job.Output.Path), cancel: cancel, task: task.Task{Patience: time.Nanosecond, Wake: v.opts.Wake}}
	v.export = e
	var notes bytes.Buffer
	job.Log, job.Output.Progress = &notes, func(done, total int) {
		e.total.Store(int64(total))
		e.done.Store(int64(done))
	}
	var err error
	e.task.Start(func() {
		if job.Scene, job.Output.Picture.Credit, err = new(scenedoc.Shared).Build(stack); err == nil {
			leaveOut(job.Scene, shown)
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

// leaveOut has a scene that is yet to play look as the window does.
func leaveOut(s *timeline.Scene, shown []bool) {
	numbers := numbersOf(s)
	for l, number := range numbers {
		l.Hidden = !shown[number]
		if mask := l.MaskGroup; mask != nil && !shown[numbers[&mask.Layers[0]]] {
			s.Duration = s.Time(s.Frames()) // which may have been the mask's
			l.MaskGroup = nil
		}
	}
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
	v.ask(dialog{title: "Stop the export?", body: v.export.name + " is not finished, and will not be written.", answers: []answer{{"Stop and quit", proceed}}})
}
