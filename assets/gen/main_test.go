package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io/fs"
	"testing"

	"example.com/glview/assets"
)

// Pixels are compared, not files: another Go release may compress differently.
func TestEmbeddedPicturesAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it paints every picture")
	}
	drawn := pictures()
	if embedded, err := fs.Glob(assets.Files(), "*.png"); err != nil || len(embedded) != len(drawn) {
		t.Errorf("%d pictures are drawn, but these are embedded: %v (%v)", len(drawn), embedded, err)
	}
	for name, canvas := range drawn {
		file, err := fs.ReadFile(assets.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if want := canvas.Image(); got.Bounds() != want.Bounds() || !bytes.Equal(pixels(got), pixels(want)) {
			t.Errorf("%s is out of date; run go generate ./assets", name)
		}
	}
}

func TestEmbeddedShotIsCurrent(t *testing.T) {
	file, err := fs.ReadFile(assets.Files(), shotName)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	got, loss := pixels(stored), 0
	for i, want := range pixels(studio().Image()) {
		loss += int(max(got[i], want) - min(got[i], want))
	}
	if loss > 2*len(got) {
		t.Errorf("%s is further from its drawing than JPEG explains; run go generate ./assets", shotName)
	}
}

func TestEmbeddedTablesAreCurrent(t *testing.T) {
	for name, want := range tables() {
		if got, err := fs.ReadFile(assets.Files(), name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run go generate ./assets (%v)", name, err)
		}
	}
}

func pixels(picture image.Image) []byte {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, image.Point{}, draw.Src)
	return out.Pix
}
