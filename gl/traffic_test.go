//go:build cgo

package gl

import (
	"image"
	"testing"

	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// Ten frames fill the pool's spare room, which must not push out the background.
func TestVideoCrossesTheBusOnceEachWay(t *testing.T) {
	slow(t)
	const most = 7_000_000
	w, err := workload.New("screen", image.Pt(1920, 1080), 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, pipeline := range map[string]Pipeline{"fragment": Fragment, "compute": Compute} {
		r := open(t, Options{Pipeline: pipeline})
		defer r.Close()
		target, err := r.NewCanvas(w.Frame(0).Size)
		if err != nil {
			t.Fatal(err)
		}
		for n := range 11 {
			f, before := w.Frame(n), r.traffic
			if n%2 == 1 { // reducing and effects stay on the device too
				top := &f.Layers[len(f.Layers)-1]
				top.Size, top.Effects = image.Pt(640, 360), scene.Effects{Saturation: scene.Times(1.2), Radius: scene.Px(20), Shadow: scene.UsualEffects().Shadow}
			}
			if err := target.(*canvas).SubmitYUV(f, prepare.Planes{}); err != nil {
				t.Fatal(err)
			}
			if _, err := target.(*canvas).CollectYUV(); err != nil {
				t.Fatal(err)
			}
			if moved := r.traffic - before; n > 1 && (moved > most || moved < 6_000_000) {
				t.Errorf("%s: frame %d moved %d bytes, want from 6 to 7 MB", name, n, moved)
			} else if n == 10 {
				t.Logf("%s: %d bytes", name, moved)
			}
		}
	}
}
