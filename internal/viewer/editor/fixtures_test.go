package editor

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// gradient is a PNG of 8×6 whose pixel (x, y) has red x and green y.
func gradient(t *testing.T, blue uint8) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 8, 6))
	for i := range 8 * 6 {
		img.SetNRGBA(i%8, i/8, color.NRGBA{R: uint8(i % 8), G: uint8(i / 8), B: blue, A: 255})
	}
	var data bytes.Buffer
	must(t, png.Encode(&data, img))
	return data.String()
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// open writes a scene into a new working folder with a few pictures.
func open(t *testing.T, name, text string, more ...string) *Document {
	t.Helper()
	t.Chdir(t.TempDir())
	for i, picture := range []string{"a.png", "b.png", "f0.png", "f1.png"} {
		write(t, picture, gradient(t, uint8(i)))
	}
	write(t, name, text)
	d, err := Open(append([]string{name}, more...), scenedoc.Options{})
	must(t, err)
	return d
}

func pixels(t *testing.T, s *timeline.Scene) []byte {
	t.Helper()
	p := s.Play()
	defer p.Close()
	frame, err := p.Frame(0)
	must(t, err)
	img, err := scene.Render(cpuref.New(), frame)
	must(t, err)
	return img.Pix
}

// shift moves a layer with its whole path, as one step.
func shift(d *Document, layer int, dx, dy float64) error { return d.apply(d.draft.Move(layer, dx, dy)) }

func undoAll(t *testing.T, d *Document) {
	t.Helper()
	for len(d.undo) > 0 {
		must(t, d.Undo())
	}
}
