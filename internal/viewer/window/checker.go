//go:build cgo && !headless

package window

import (
	"image"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/core/snapshot"
	"example.com/glview/scene"
)

// A checker compares frames with the reference, one at a time and in the
// background, since the reference can take seconds.
type checker struct {
	wake     func()
	verdicts chan verdict // nil unless one is under way
}

// A verdict is the outcome of one comparison.
type verdict struct {
	highlight *scene.Frame
	pixels    int // that differ
	err       error
}

func (r *checker) busy() bool { return r.verdicts != nil }

// start compares a canvas with the frame that was drawn on it.
func (r *checker) start(f *scene.Frame, drawn scene.Canvas) error {
	got, err := drawn.Read()
	if err != nil {
		return err
	}
	f, got = snapshot.Clone(f), raster.Copy(got)
	verdicts := make(chan verdict, 1)
	r.verdicts = verdicts
	go func() {
		verdicts <- judge(f, got)
		r.wake()
	}()
	return nil
}

// collect returns a verdict if one has come in.
func (r *checker) collect() (verdict, bool) {
	select {
	case v := <-r.verdicts:
		r.verdicts = nil
		return v, true
	default:
		return verdict{}, false
	}
}

func judge(f *scene.Frame, got *image.NRGBA) verdict {
	want, err := scene.Render(cpuref.New(), f)
	if err != nil {
		return verdict{err: err}
	}
	v := verdict{highlight: &scene.Frame{Size: f.Size, Layers: []scene.Layer{{Picture: scene.Adopt(compare.Highlight(want, got))}}}}
	if d := compare.Pictures(want, got); d != nil {
		v.pixels = d.Count
	}
	return v
}
