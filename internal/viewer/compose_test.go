package viewer

import (
	"image/color"
	"testing"

	"example.com/glview/scene"
)

func TestFlawsShowScreenKeyedLayersAlone(t *testing.T) {
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	f := &scene.Frame{Background: white, Layers: []scene.Layer{{Color: white}}}
	if keepScreenKeyed(f); f.Background != white || len(f.Layers[0].Appearances()) != 1 {
		t.Error("a frame with no screen key was changed")
	}
	f.Layers = append(f.Layers, scene.Layer{Screen: &scene.ScreenKey{}})
	if keepScreenKeyed(f); f.Background.A != 0 || len(f.Layers[0].Appearances()) != 0 || f.Layers[1].Screen == nil {
		t.Errorf("the frame became %+v", f)
	}
}
