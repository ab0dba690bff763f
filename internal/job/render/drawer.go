package render

import (
	"image"

	"example.com/glview/damage"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/media/untouched"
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

	frameAt      func(n int) (*scene.Frame, error)
	tracker      *damage.Tracker
	finder       *untouched.Finder // nil unless the output takes video as it is stored
	partial      bool              // the canvas lacks the last frame's untouched parts
	toBegin, end int
	underWay     []submission
	last         frame
	hasLast      bool
}

// A submission is how a frame's drawing began. Its error waits its turn, so that
// the frames before it are written on every backend.
type submission struct {
	changed   bool
	drawn     bool // some of it is on the canvas
	untouched *untouched.Map
	err       error
}

// A yuvQueue can convert a frame for a video encoder before it is read back,
// which leaves three eighths of the bytes to cross the bus.
type yuvQueue interface {
	SubmitYUV(f *scene.Frame, as prepare.Planes, regions ...image.Rectangle) error
	CollectYUV() ([]byte, error)
}

func newDrawer(canvas scene.Canvas, player *timeline.Player, first, end int) *drawer {
	d := &drawer{submit: canvas.Draw, collect: asFrame(canvas.Read), depth: 1, frameAt: player.Frame, tracker: new(damage.Tracker), toBegin: first, end: end}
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

// aimAt saves what work it can, if the output takes planes of video. Call the result when done.
func (d *drawer) aimAt(o Output, video videoenc.Options, r scene.Renderer, canvas scene.Canvas) (done func()) {
	planes, takes := videoenc.TakesPlanes(o.Path, o.FFmpegArgs, video)
	if o.kind() == videoStream {
		planes, takes = o.Format.TakesPlanes(o.FFmpegArgs, video)
	}
	if !takes || o.Matte {
		return func() {}
	}
	if o.kind() != videoStream || !o.HoldsAlpha() { // or the first frame's pixels must say if it has any
		d.convertOnDevice(canvas, planes)
	}
	d.finder = untouched.NewFinder(r, planes.Centred)
	return d.finder.Close
}

// convertOnDevice has frames come as planes, if the canvas can do that.
func (d *drawer) convertOnDevice(canvas scene.Canvas, as prepare.Planes) {
	queue, can := canvas.(yuvQueue)
	if !can {
		return
	}
	d.depth = 2
	d.submit = func(f *scene.Frame, regions ...image.Rectangle) error { return queue.SubmitYUV(f, as, regions...) }
	d.collect = func() (frame, error) {
		planes, err := queue.CollectYUV()
		return frame{planes: planes}, err
	}
}

// next returns the next frame, for reading only until it is called again.
func (d *drawer) next() (frame, error) {
	for ; len(d.underWay) < d.depth && d.toBegin < d.end; d.toBegin++ {
		d.underWay = append(d.underWay, d.begin(d.toBegin))
	}
	oldest := d.underWay[0]
	d.underWay = d.underWay[1:]
	if oldest.err != nil || !oldest.changed && d.hasLast { // an earlier job may have drawn the first
		return d.last, oldest.err
	}
	var err error
	if oldest.drawn || !oldest.changed {
		d.last, err = d.collect()
	}
	d.last.untouched, d.hasLast = oldest.untouched, true
	return d.last, err
}

func (d *drawer) begin(n int) (s submission) {
	f, err := d.frameAt(n)
	if err != nil {
		return submission{err: err}
	}
	regions, changed := d.tracker.Next(f)
	if !changed {
		return s
	}
	if d.finder != nil {
		if s.untouched, err = d.finder.Find(f); err != nil {
			return submission{err: err}
		}
	}
	s.changed, s.drawn = true, true
	switch {
	case s.untouched != nil:
		f, regions = s.untouched.Rest(f)
		s.drawn = len(regions) > 0
	case d.partial:
		regions = nil
	}
	d.partial = s.untouched != nil
	if s.drawn {
		s.err = d.submit(f, regions...)
	}
	return s
}
