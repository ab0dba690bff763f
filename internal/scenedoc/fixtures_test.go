package scenedoc

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"example.com/glview/scene"
)

var (
	magenta = color.NRGBA{R: 255, B: 255, A: 255}
	red     = color.NRGBA{R: 255, A: 255}
)

// gradient is an opaque picture whose pixel (x, y) has red x and green y.
func gradient(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(x), G: uint8(y), A: 255})
		}
	}
	return img
}

func encode(t *testing.T, img image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func write[T string | []byte](t *testing.T, path string, data T) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
}

// enterFixtures moves to a new folder that holds a few small files.
func enterFixtures(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "a.png", encode(t, gradient(5, 3)))
	write(t, "big.png", encode(t, gradient(21, 11)))

	holed := gradient(5, 3)
	holed.SetNRGBA(0, 0, color.NRGBA{R: 1})
	write(t, "holed.png", encode(t, holed))

	twins := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{magenta, magenta, color.NRGBA{}})
	copy(twins.Pix, []uint8{0, 1, 2})
	write(t, "twins.png", encode(t, twins))

	write(t, "two.csv", "x,y\n1,2\n-3.5,4\n")
	write(t, "none.csv", "x,y\n")
}

// frameOf loads inputs, and returns a first frame that renderers accept.
func frameOf(t *testing.T, opts Options, inputs ...string) *scene.Frame {
	t.Helper()
	s, err := Load(inputs, opts)
	if err != nil {
		t.Fatalf("%q: %v", inputs, err)
	}
	p := s.Play()
	t.Cleanup(p.Close)
	f, err := p.Frame(0)
	if err == nil {
		err = f.Check(f.Size)
	}
	if err != nil {
		t.Fatalf("%q: %v", inputs, err)
	}
	return f
}

// layerOf returns an inline layer as it is drawn on a canvas of 21×11.
func layerOf(t *testing.T, inline string) scene.Layer {
	t.Helper()
	if layers := frameOf(t, Options{Size: image.Pt(21, 11)}, inline).Layers; len(layers) > 0 {
		return layers[0]
	}
	return scene.Layer{Placements: []scene.Placement{}}
}
