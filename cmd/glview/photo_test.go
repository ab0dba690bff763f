package main

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

// enterPhotos adds photo.jpg, which is large enough to count as one, and photo.png with the same pixels.
func enterPhotos(t *testing.T) {
	t.Helper()
	enterFixtures(t)
	img, grid := raster.New(image.Pt(1283, 821))
	for i := range grid.Pix {
		x, y := i%grid.Size.X, i/grid.Size.X
		check := (x/40 + y/30) % 2 * 120
		grid.Pix[i] = color.NRGBA{R: uint8(x/10 + check), G: uint8(y/7 + check), B: uint8(i%3*20 + check), A: 255}
	}
	must(t, imagefile.Write("photo.jpg", img, imagefile.Options{}))
	glview(t, 0, "render", "photo.jpg", "-o", "photo.png")
}

func sameFiles(t *testing.T, a, b string) bool {
	t.Helper()
	first, err := os.ReadFile(a)
	must(t, err)
	second, err := os.ReadFile(b)
	must(t, err)
	return bytes.Equal(first, second)
}

func TestOverlaysOnAJPEGAreAsOnAnyPicture(t *testing.T) {
	enterPhotos(t)
	for _, overlays := range [][]string{
		nil,
		{"{image: ship.png, width: 90, at: [40, 21], opacity: 0.5}", "{text: Ada, at: bottom-right, shadow: {blur: 9}}", "{color: red, size: [9, 30], at: [0, 50]}"},
		{"{fog: exp2}"},
		{"{image: sea.png, at: [-50, 2000]}"},
		{"{color: orange, size: [300, 99], at: {0: [0, 0], 1: [99, 700]}, rotate: 20, blend: multiply}", "--frames", "20"},
	} {
		glview(t, 0, append([]string{"render", "-o", "want.jpg", "photo.png"}, overlays...)...)
		glview(t, 0, append([]string{"render", "-o", "got.jpg", "photo.jpg"}, overlays...)...)
		if !sameFiles(t, "want.jpg", "got.jpg") {
			t.Errorf("%q: the files differ", overlays)
		}
	}
	_, stderr := glview(t, 2, "render", "photo.jpg", "{color: red, size: [9, 9], blend: erase}", "-o", "got.jpg")
	wantIn(t, stderr, "transparency", "{color: white}")
}

// A lane's canvas holds only some rows after a JPEG, which the next job must not rely on.
func TestBatchMixesJPEGsWithOtherPictures(t *testing.T) {
	enterPhotos(t)
	for _, name := range []string{"a.png", "b.jpg", "c.png"} {
		must(t, os.Link("photo"+name[1:], name))
	}
	const logo = "{image: ship.png, width: 90, at: center}"
	glview(t, 0, "render", "photo.png", logo, "-o", "want.jpg")
	glview(t, 0, "render", "--each", "a.png", "b.jpg", "c.png", logo, "--threads", "1", "-o", "out/{name}.jpg")
	for _, name := range []string{"a", "b", "c"} {
		if !sameFiles(t, "want.jpg", "out/"+name+".jpg") {
			t.Errorf("%s differs from the job alone", name)
		}
	}
}

func TestPhotoThatIsCutShortIsRefused(t *testing.T) {
	enterPhotos(t)
	must(t, os.Truncate("photo.jpg", 50_000))
	for _, output := range []string{"a.jpg", "a.png"} {
		_, stderr := glview(t, 2, "render", "photo.jpg", "ship.png", "-o", output)
		wantIn(t, stderr, "photo.jpg: this JPEG is cut short")
		if _, err := os.Stat(output); err == nil {
			t.Errorf("%s was written", output)
		}
	}
}

func TestSmallPhotoLooksAsIfDecodedWhole(t *testing.T) {
	enterPhotos(t)
	data, err := os.ReadFile("photo.jpg")
	must(t, err)
	const upsideDown = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00\x00\x00\x00\x00"
	must(t, os.WriteFile("turned.jpg", slices.Concat(data[:2], []byte(upsideDown), data[2:]), 0o600))
	glview(t, 0, "render", "turned.jpg", "-o", "turned.png")
	for i, keys := range []string{
		"fit: cover", "width: 70, at: center", "scale: 0.06, anchor: [400, 300], at: [50, 40], rotate: 30",
		"fit: cover, width: 60, height: 90", "crop: [301, 99, 700, 500], scale: 0.2, radius: 9", "fit: contain, scale: {0: 0.5, 1: 1.2}",
	} {
		draw := func(file string) string {
			layer := "{image: " + file + ", " + keys + "}"
			pixels, _ := glview(t, 0, "render", "{color: grey}", layer, "--size", "150x100", "-o", "-")
			return pixels
		}
		name := []string{"photo", "turned"}[i/2%2]
		got, want := draw(name+".jpg"), draw(name+".png")
		squares := 0
		for i := range len(want) {
			d := int(got[i]) - int(want[i])
			squares += d * d
		}
		if rms := math.Sqrt(float64(squares) / float64(len(want))); rms == 0 || rms > 1.5 {
			t.Errorf("%s: it is %.1f levels out; it should be reduced, and much the same", keys, rms)
		}
	}
}

func TestFrameOfAPhotoIsTheSameAlone(t *testing.T) {
	enterPhotos(t)
	args := []string{"render", "{image: photo.jpg, scale: {0: 0.05, 0.2: 0.2}}", "--size", "80x60", "-o", "-"}
	all, _ := glview(t, 0, args...)
	first, _ := glview(t, 0, append(args, "--frames", "0")...)
	if !strings.HasPrefix(all, first) {
		t.Error("the first frame depends on those after it")
	}
}
