// Package viewer is the state of `glview view`. It takes events and says what
// to show, and knows nothing of windows or OpenGL.
package viewer

import (
	"image"
	"sync/atomic"
	"time"

	"example.com/glview/assets"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/speaker"
	"example.com/glview/internal/viewer/ui"
)

// Options say what a viewer opens.
type Options struct {
	Inputs []string // none opens the gallery
	Each   bool     // step through the inputs instead of stacking them
	Load   scenedoc.Options

	// Wake is called, from any goroutine, when something has changed in the
	// background. The window answers by calling [Viewer.Display].
	Wake func()

	// Patience is how long to wait for a frame, before going on with the one
	// before. With none, [Viewer.Display] always has the frame for its time.
	Patience time.Duration

	Speaker speaker.Device // nil for no sound
}

// A Viewer is for one goroutine at a time.
type Viewer struct {
	opts   Options
	window Resize
	now    time.Time
	screen ui.Screen

	activity atomic.Pointer[string] // see Doing

	work     *work // nil in the gallery
	gallery  *gallery
	bookmark *bookmark // nil until the user leaves their own files for the gallery
	files    []string  // what next and previous step through
	file     int
	around   func(file string) []string // adds the layers that every file has

	sound  soundtrack
	export *export // nil unless one is under way

	camera   camera
	mode     Mode
	wipe     float64 // how far across the view it is, from 0 to 1
	backdrop int
	cells    bool // show a sheet in place of the frame
	bare     bool // the panels are hidden
	revision uint64

	help     bool
	helpList ui.List
	dialog   *dialog
	menu     *menu
	panels   panels
	notice   notice
	failure  error

	stats       Stats
	statsShown  time.Time
	differences *Differences

	mods             Modifiers
	pressed          MouseButton // while the screen is held
	fullScreen, quit bool
}

// New opens the inputs. Close the viewer when done.
func New(opts Options) (*Viewer, error) {
	if opts.Wake == nil {
		opts.Wake = func() {}
	}
	if opts.Load.Demos == nil {
		opts.Load.Demos = assets.Files()
	}
	v := &Viewer{opts: opts, wipe: 0.5, around: scenedoc.Around(nil)}
	switch {
	case opts.Each && len(scenedoc.Files(opts.Inputs)) > 1: // one bad file must not keep the rest from being seen
		v.files, v.around = scenedoc.Files(opts.Inputs), scenedoc.Around(opts.Inputs)
		v.openFile(0)
	case len(opts.Inputs) > 0:
		if err := v.open(opts.Inputs); err != nil {
			return nil, err
		}
	default:
		v.files = assets.Demos()
		v.file = len(v.files) - 1 // so that the next is the first
	}
	return v, nil
}

// Close frees the viewer.
func (v *Viewer) Close() {
	v.replaceWork(nil)
	v.sound.close()
	if e := v.export; e != nil {
		e.stop()
		e.task.Wait()
	}
	if v.gallery != nil {
		v.gallery.close()
	}
}

// PreferredSize is a size for a new window, in points.
var PreferredSize = image.Pt(1280, 720)

// Handle takes one event. Call [Viewer.Display] after a batch of them.
func (v *Viewer) Handle(e Event) {
	if _, isMove := e.(Pointer); !isMove {
		v.refresh() // an earlier event of the batch may have renumbered the layers
	}
	e.apply(v)
}

// Display brings the viewer up to the time now, and returns what to show.
func (v *Viewer) Display(now time.Time) *Display {
	v.now = now
	d := &Display{Title: "glview", Surround: ui.Surround.NRGBA(), FullScreen: v.fullScreen, Quit: v.quit}
	if w := v.work; w != nil {
		if v.dialog == nil && !v.screen.Holding() && w.changedOnDisk.Swap(false) {
			v.followDisk()
		}
		v.refresh()
		d.Wake = v.advance(now)
	}
	d.Wake = sooner(d.Wake, v.followExport())
	d.Wake = sooner(d.Wake, v.notice.age(now))
	d.Panels, d.Unsaved = v.layOut(), v.export != nil || v.work != nil && v.work.doc.Dirty()
	d.Copied = v.screen.Copied()
	d.Cursor, d.Backdrop, d.Transform, d.Revision = v.cursor(), v.backdropNow(), v.camera.transform(), v.revision
	if w := v.work; w != nil {
		d.Title = w.name + ui.Pick(w.doc.Dirty(), " *", "") + " – glview"
		d.View, d.Busy = v.camera.view, v.busy()
		d.Grid = v.grid()
		d.Frame, d.Before, d.Mode, d.WipeX = w.frame, w.before, v.mode, v.wipeX()
	}
	return d
}

// sooner returns the earlier of two times, where zero is never.
func sooner(a, b time.Time) time.Time { return ui.Pick(a.IsZero() || !b.IsZero() && b.Before(a), b, a) }
