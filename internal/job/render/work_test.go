package render

import (
	"image"
	"testing"

	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

type unreadClip struct{ timeline.Clip }

func TestAGPUIsTriedForVideoWhenItPays(t *testing.T) {
	size := image.Pt(1920, 1080)
	still := timeline.Still{Picture: scene.Adopt(image.NewNRGBA(image.Rectangle{Max: size}))}
	plain := timeline.Layer{Still: still, Clip: unreadClip{}}
	keyed, brief, inset := plain, plain, plain
	keyed.Shot, brief.Shot, brief.Until = &scene.Shot{}, &scene.Shot{}, 1
	inset.Scale = timeline.Track[timeline.Vec]{{Value: timeline.Vec{X: 0.3, Y: 0.3}}}
	blurred := timeline.Layer{Group: &timeline.Group{Size: size, Layers: []timeline.Layer{plain}}, Effects: []timeline.Effect{{}}}
	keyedStill := timeline.Layer{Still: keyed.Still}

	for name, c := range map[string]struct {
		layer   timeline.Layer
		seconds int
		pays    bool
	}{
		"an hour of plain video":      {plain, 3600, false},
		"two seconds of a key":        {keyed, 2, false},
		"a minute of a key":           {keyed, 60, true},
		"a key that ends at once":     {brief, 60, false},
		"a minute of an inset":        {inset, 60, true},
		"a minute of a blurred group": {blurred, 60, true},
		"a minute of a keyed still":   {keyedStill, 60, false},
	} {
		s := &timeline.Scene{Size: size, FPS: 30, Layers: []timeline.Layer{c.layer}}
		if work := gpuWork(s, 0, 30*c.seconds); (work >= backend.GPUWork) != c.pays {
			t.Errorf("%s is work of %d, where a GPU is tried from %d", name, work, backend.GPUWork)
		}
	}
}
