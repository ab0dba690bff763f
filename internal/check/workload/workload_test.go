package workload

import (
	"image"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
)

func render(t *testing.T, name string, seed, n int) *image.NRGBA {
	t.Helper()
	w, err := New(name, image.Pt(201, 131), seed)
	if err != nil {
		t.Fatal(err)
	}
	img, err := scene.Render(cpuref.New(), w.Frame(n))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestScenesDependOnNameAndSeedAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it builds every scene several times")
	}
	seen := map[string]string{}
	for _, name := range Names() {
		if strings.HasSuffix(name, "0k") || strings.HasSuffix(name, "-1m") {
			continue // more of the same, and slow on the reference
		}
		img := render(t, name, 1, 0)
		if d := compare.Pictures(img, render(t, name, 1, longestPeriod)); d != nil {
			t.Errorf("%s does not repeat: %v", name, d)
		}
		if compare.Pictures(img, render(t, name, 2, 0)) == nil {
			t.Errorf("%s ignores its seed", name)
		}
		if other, found := seen[string(img.Pix)]; found && name != "blend-atop" { // which is over, on an opaque canvas
			t.Errorf("%s looks just like %s", name, other)
		}
		seen[string(img.Pix)] = name
	}
}

func TestMovingScenesMove(t *testing.T) {
	for _, name := range []string{"moving-fog", "screen", "sprites-1k", "turning-sprites-1k"} {
		if compare.Pictures(render(t, name, 1, 0), render(t, name, 1, 1)) == nil {
			t.Errorf("%s stands still", name)
		}
	}
}

func TestLargeScenesRotateWithinOnePicture(t *testing.T) {
	w, err := New("copy", image.Pt(3840, 2160), 1)
	if err != nil {
		t.Fatal(err)
	}
	first, last := w.Frame(0).Layers[0], w.Frame(w.Period - 1).Layers[0]
	if first.Picture != last.Picture || last.Placements[0].At != scene.Pt(0, -3*2160) || last.Picture.Size().Y != 4*2160 {
		t.Errorf("the last frame shows a picture of %v at %v", last.Picture.Size(), last.Placements[0].At)
	}
}

func TestVideoPicturesAreAlwaysNew(t *testing.T) {
	w, err := New("screen", image.Pt(64, 64), 1)
	if err != nil {
		t.Fatal(err)
	}
	if w.Frame(0).Layers[1].Picture == w.Frame(w.Period).Layers[1].Picture {
		t.Error("a renderer could keep the keyed picture")
	}
}

func TestRefusals(t *testing.T) {
	for want, size := range map[string]image.Point{"choose from copy": {64, 64}, "at least 64x64": {640, 8}} {
		if _, err := New("mist", size, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
