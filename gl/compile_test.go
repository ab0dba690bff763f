//go:build cgo

package gl

import (
	"image"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

// heldBack is a background that compiles only once it is let go.
type heldBack struct {
	Background
	letGo chan struct{}
}

func (h heldBack) Do(call func() error) error {
	<-h.letGo
	return h.Background.Do(call)
}

func TestFramesDoNotWaitForAStacksProgram(t *testing.T) {
	slow(t)
	w, err := workload.New("alpha", image.Pt(320, 240), 1)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := scene.Render(cpuref.New(), w.Frame(0))
	for name, renderer := range bothPipelines(t, Limits{}) {
		r := renderer.(*Renderer)
		held := heldBack{letGo: make(chan struct{})}
		if err := r.do(func() (err error) {
			r.compiler.opened, err = r.compiler.open()
			held.Background = r.compiler.opened
			r.compiler.open, r.compiler.background = nil, held
			return err
		}); err != nil {
			t.Fatal(err)
		}
		r.device.Name = "a card" // so that the program is rehearsed
		// A stack's records are uniforms, so nothing goes up for it.
		drawsAStack := func() bool {
			before := r.traffic
			got, err := scene.Render(r, w.Frame(0))
			if err != nil {
				t.Fatal(err)
			}
			if d := compare.Pictures(want, got); d != nil {
				t.Errorf("%s: %v", name, d)
			}
			return r.traffic-before == len(got.Pix)
		}
		for n := range 4 {
			if drawsAStack() {
				t.Errorf("%s: frame %d had a program that is not compiled yet", name, n)
			}
		}
		close(held.letGo)
		if err := r.Settle(); err != nil || !drawsAStack() {
			t.Errorf("%s: the stack's program is not used after Settle, which gave error %v", name, err)
		}
		r.Close()
	}
}
