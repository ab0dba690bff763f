package render

import (
	"image"

	"example.com/glview/damage"
	"example.com/glview/internal/media/videoenc"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A drawer gives a run of frames from one canvas. On a [scene.Queue] it keeps a
// frame ahead, so that one is drawn while the last is read back and written.
type drawer struct {
	submit  func(*scene.Frame, ...image.Rectangle) error
	collect func() (frame, error)
	depth   int // how many frames may be under way

	player       *timeline.Player
	tracker      *damage.Tracker
	toBegin, end int
	underWay     []submission
	last         frame
	hasLast      bool
}

// A submission is how a frame's drawing began. Its error waits its turn, so that
// the frames before it are written on every backend.
type submission struct {
	changed bool
	err     error
}

// An nv12Queue can convert a frame for a video encoder before it is read back,
// which leaves three eighths of the bytes to cross the bus.
type nv12Queue interface {
	SubmitNV12(f *scene.Frame, alpha bool, regions ...image.Rectangle) error
	CollectNV12() ([]byte, error)
}

func newDrawer(canvas scene.Canvas, player *timeline.Player, first, end int) *drawer {
	d := &drawer{submit: canvas.Draw, collect: asFrame(canvas.Read), depth: 1, player: player, tracker: new(damage.Tracker), toBegin: first, end: end}
	if queue, ok := canvas.(scene.Queue); ok && end-first > 1 {
		d.submit, d.collect, d.depth = queue.Submit, asFrame(queue.Collect), 2
	}
	return d
}

func asFrame(read func() (*image.NRGBA, error)) func() (frame, error) {
	return func() (frame, error) {
		img, err := read()
		return frame{pixels: img}, err
	}
}

// convertOnDevice has frames come as NV12, if the canvas can do that and the output takes it.
func (d *drawer) convertOnDevice(canvas scene.Canvas, o Output, alpha bool) {
	queue, can := canvas.(nv12Queue)
	takes, alpha := videoenc.TakesNV12(o.Path, o.FFmpegArgs, alpha)
	if !can || !takes || o.Matte {
		return
	}
	d.depth = 2
	d.submit = func(f *scene.Frame, regions ...image.Rectangle) error { return queue.SubmitNV12(f, alpha, regions...) }
	d.collect = func() (frame, error) {
		planes, err := queue.CollectNV12()
		return frame{nv12: planes}, err
	}
}

// next returns the next frame, for reading only until it is called again.
func (d *drawer) next() (frame, error) {
	for ; len(d.underWay) < d.depth && d.toBegin < d.end; d.toBegin++ {
		d.underWay = append(d.underWay, d.begin(d.toBegin))
	}
	oldest := d.underWay[0]
	d.underWay = d.underWay[1:]
	err := oldest.err
	if (oldest.changed || !d.hasLast) && err == nil { // an earlier job may have drawn the first
		d.last, err = d.collect()
		d.hasLast = true
	}
	return d.last, err
}

func (d *drawer) begin(n int) submission {
	f, err := d.player.Frame(n)
	if err != nil {
		return submission{err: err}
	}
	regions, changed := d.tracker.Next(f)
	if changed {
		err = d.submit(f, regions...)
	}
	return submission{changed, err}
}
