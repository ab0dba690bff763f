//go:build cgo && !headless

package window

import (
	"image"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
)

// A verdict is the outcome of one comparison.
type verdict struct {
	highlight *scene.Frame
	pixels    int // that differ
	err       error
}

// check compares the result with the reference in the background, since the
// reference can take seconds.
func (p *painter) check() error {
	got, err := p.result.canvas.Read()
	if err != nil {
		return err
	}
	f, got := p.frame, raster.Copy(got)
	var v verdict
	p.checking.Start(func() { v = judge(f, got) }, func() { p.verdict = &v })
	return nil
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
