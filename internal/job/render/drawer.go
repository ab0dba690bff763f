package render

import (
	"image"

	"example.com/glview/damage"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A drawer gives a run of frames from one canvas. On a [scene.Queue] it keeps a
// frame ahead, so that one is drawn while the last is read back and written.
type drawer struct {
	submit  func(*scene.Frame, ...image.Rectangle) error
	collect func() (*image.NRGBA, error)
	depth   int // how many frames may be under way

	player       *timeline.Player
	tracker      damage.Tracker
	toBegin, end int
	underWay     []submission
	pixels       *image.NRGBA
}

// A submission is how a frame's drawing began. Its error waits its turn, so that
// the frames before it are written on every backend.
type submission struct {
	changed bool
	err     error
}

func newDrawer(canvas scene.Canvas, player *timeline.Player, first, end int) *drawer {
	d := &drawer{submit: canvas.Draw, collect: canvas.Read, depth: 1, player: player, toBegin: first, end: end}
	if queue, ok := canvas.(scene.Queue); ok && end-first > 1 {
		d.submit, d.collect, d.depth = queue.Submit, queue.Collect, 2
	}
	return d
}

// next returns the next frame, for reading only until it is called again.
func (d *drawer) next() (*image.NRGBA, error) {
	for ; len(d.underWay) < d.depth && d.toBegin < d.end; d.toBegin++ {
		d.underWay = append(d.underWay, d.begin(d.toBegin))
	}
	oldest := d.underWay[0]
	d.underWay = d.underWay[1:]
	err := oldest.err
	if oldest.changed && err == nil {
		d.pixels, err = d.collect()
	}
	return d.pixels, err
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
