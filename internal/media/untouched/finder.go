// Package untouched finds the video that a frame shows just as it is stored. An
// encoder takes those bytes as they are, so they are neither drawn nor rounded.
//
// A renderer draws the frame's silhouettes: each such video as a pane of its own
// colour, and every other layer in black. Where a pane's colour is left, nothing
// covers that video. So any layer counts by its true outline, all backends agree,
// and layers that stand still are drawn once.
package untouched

import (
	"image"
	"slices"

	"example.com/glview/damage"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// Suits reports whether video of a format is what an encoder takes, wherever
// between two columns its chroma lies.
func Suits(f scene.YUVFormat) bool {
	return f.Matrix == scene.BT709 && !f.FullRange && !f.ToneMapped() && f.HalfX && f.HalfY && f.CentredY
}

// A Finder follows the frames of one output.
type Finder struct {
	renderer scene.Renderer
	centred  bool

	canvas  scene.Canvas // made when it is first needed
	tracker damage.Tracker
	pairs   [][]Run           // of canvas
	regions []image.Rectangle // round the runs that are drawn
	kept    bool              // some run is not drawn
}

// NewFinder returns a Finder for an output whose chroma is centred between two
// columns, or else on the first. It must be closed.
func NewFinder(r scene.Renderer, centred bool) *Finder { return &Finder{renderer: r, centred: centred} }

// Find returns the untouched parts of a frame, or nil if it has none.
func (f *Finder) Find(frame *scene.Frame) (*Map, error) {
	s := silhouettes{centred: f.centred}
	layers, lowest := s.of(frame)
	if s.videos == nil {
		return nil, nil
	}
	if err := f.draw(frame, layers, lowest); err != nil || !f.kept {
		return nil, err
	}
	return &Map{Pairs: f.pairs, Videos: s.videos, regions: f.regions}, nil
}

// draw brings the runs up to date with the silhouettes of a frame's layers from lowest on.
func (f *Finder) draw(frame *scene.Frame, layers []scene.Layer, lowest int) (err error) {
	regions, changed := f.tracker.Next(&scene.Frame{Size: frame.Size, Layers: layers})
	if !changed {
		return nil
	}
	if f.canvas == nil {
		if f.canvas, err = f.renderer.NewCanvas(frame.Size); err != nil {
			return err
		}
	}
	// The lower layers go under a black pane, unseen, or the renderer would drop what it has made of them.
	layers = slices.Concat(frame.Layers[:lowest], []scene.Layer{{Color: black}}, layers)
	if err := f.canvas.Draw(&scene.Frame{Size: frame.Size, Layers: layers}, regions...); err != nil {
		return err
	}
	img, err := f.canvas.Read()
	if err != nil {
		return err
	}
	f.pairs = rescan(f.pairs, raster.View(img), regions)
	f.regions = regionsOf(f.pairs, frame.Size)
	f.kept = slices.ContainsFunc(f.pairs, func(runs []Run) bool { return len(runs) > 1 || runs[0].Video != Drawn })
	return nil
}

// Close frees the Finder's canvas.
func (f *Finder) Close() {
	if f.canvas != nil {
		f.canvas.Close()
	}
}
