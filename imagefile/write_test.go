package imagefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

func painted(size image.Point, paint func(x, y int) color.NRGBA) *image.NRGBA {
	img, grid := raster.New(size)
	for i := range grid.Pix {
		grid.Pix[i] = paint(i%size.X, i/size.X)
	}
	return img
}

func smooth(x, y int) color.NRGBA {
	return color.NRGBA{R: uint8(40 + x), G: uint8(20 + y), B: uint8(230 - (x+y)/2), A: uint8(255 - x)}
}

func roundTrip(t *testing.T, img image.Image, format imagefile.Format, opts imagefile.Options) (*scene.Picture, int) {
	t.Helper()
	var file bytes.Buffer
	must(t, imagefile.Encode(&file, img, format, opts))
	got, err := decode(file.Bytes())
	must(t, err)
	return got.Picture, file.Len()
}

func TestEncodeTakesAnyPicture(t *testing.T) {
	pictures := []image.Image{
		noise(0), noise(255), noise(0).SubImage(image.Rect(3, 2, 4, 9)), painted(image.Pt(150, 70), smooth),
		&image.Gray{Pix: noise(0).Pix, Stride: 9, Rect: image.Rect(-2, -2, 7, 7)},
		&image.CMYK{Pix: noise(0).Pix, Stride: 20, Rect: image.Rect(0, 0, 5, 5)},
	}
	for _, colours := range []int{1, 2, 3, 5, 17, 256, 257} {
		pictures = append(pictures, painted(image.Pt(301, 40), func(x, y int) color.NRGBA {
			n := (x + y/8*y) % colours
			return color.NRGBA{R: uint8(n), G: uint8(7 * n), B: uint8(n >> 8), A: uint8(3 * n)}
		}))
	}
	for _, format := range []imagefile.Format{imagefile.PNG, imagefile.WebP, imagefile.BMP} {
		for i, img := range pictures {
			if got, _ := roundTrip(t, img, format, imagefile.Options{}); !bytes.Equal(raster.Copy(got).Pix, raster.Copy(img).Pix) {
				t.Errorf("picture %d changed as a %s", i, format)
			}
		}
	}
}

func TestLossyWebPTradesSizeForDetail(t *testing.T) {
	img := painted(image.Pt(150, 70), smooth)
	lastSize := 0
	for _, c := range []struct{ quality, within int }{{1, 40}, {75, 12}, {100, 4}} {
		got, size := roundTrip(t, img, imagefile.WebP, imagefile.Options{Quality: c.quality})
		if d := distance(got, scene.NewPicture(img)); d > c.within || size <= lastSize {
			t.Errorf("quality %d: %d levels out in %d bytes", c.quality, d, size)
		}
		lastSize = size
	}
	// Noise needs the largest levels. Grey noise loses nothing to halved chroma.
	grey := &image.Gray{Pix: noise(0).Pix, Stride: 50, Rect: image.Rect(0, 0, 50, 50)}
	if got, _ := roundTrip(t, grey, imagefile.WebP, imagefile.Options{Quality: 100}); distance(got, scene.NewPicture(grey)) > 4 {
		t.Error("noise was garbled")
	}
}

func TestEncodeRefusesBeforeWriting(t *testing.T) {
	var file bytes.Buffer
	if err := imagefile.Encode(&file, noise(0), imagefile.JPEG, imagefile.Options{}); !errors.Is(err, imagefile.ErrTransparent) {
		t.Errorf("got %v", err)
	}
	for name, err := range map[string]error{
		"too wide":   imagefile.Encode(&file, image.NewGray(image.Rect(0, 0, 16_384, 1)), imagefile.WebP, imagefile.Options{}),
		"no size":    imagefile.Encode(&file, image.NewGray(image.Rectangle{}), imagefile.PNG, imagefile.Options{}),
		"no encoder": imagefile.Encode(&file, noise(0), "TIFF", imagefile.Options{}),
		"quality":    imagefile.Encode(&file, noise(0), imagefile.WebP, imagefile.Options{Quality: 101}),
	} {
		if err == nil || file.Len() > 0 {
			t.Errorf("%s: %d bytes, %v", name, file.Len(), err)
		}
	}
}

// movingFrame has, by turns, a soft square and two opaque specks on soft colours.
func movingFrame(n int) *image.NRGBA {
	return painted(image.Pt(40, 30), func(x, y int) color.NRGBA {
		switch p := image.Pt(x, y); {
		case p.In(image.Rect(3, 5, 10, 12).Add(image.Pt(n/2*3, 0))):
			return color.NRGBA{R: 200, A: 100}
		case n%2 == 1 && (p == image.Pt(1, 1) || p == image.Pt(38, 27)):
			return blue
		}
		return smooth(x, y)
	})
}

func animate(t *testing.T, format imagefile.Format, opts imagefile.Options, delay time.Duration, frames ...int) []byte {
	t.Helper()
	var file bytes.Buffer
	a, err := imagefile.NewAnimation(&file, image.Pt(40, 30), format, opts)
	must(t, err)
	for _, n := range frames {
		must(t, a.Add(movingFrame(n), delay))
	}
	must(t, a.Close())
	return file.Bytes()
}

func TestAnimationsKeepSoftAlphaAndTime(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	for _, format := range []imagefile.Format{imagefile.PNG, imagefile.WebP} {
		got, err := decode(animate(t, format, imagefile.Options{}, time.Second/30, 0, 1, 2, 2, 2, 3))
		must(t, err)
		for i, milliseconds := range []int64{33, 34, 100, 33} {
			if f := got.Frames[i]; distance(f.Picture, scene.NewPicture(movingFrame(i))) != 0 || f.Delay.Milliseconds() != milliseconds {
				t.Errorf("%s, frame %d: wrong pixels, or %v", format, i, f.Delay)
			}
		}
		if still, err := decode(animate(t, format, imagefile.Options{}, time.Second, 1, 1)); err != nil || still.Frames != nil {
			t.Errorf("%s of one picture is animated, or %v", format, err)
		}
		fast, err := decode(animate(t, format, imagefile.Options{}, 6*time.Millisecond, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
		must(t, err)
		var length time.Duration
		for _, f := range fast.Frames {
			length += f.Delay
		}
		if length != 66*time.Millisecond {
			t.Errorf("a fast %s lasts %v", format, length)
		}
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
}

func TestAnimationsKeepTheirPlays(t *testing.T) {
	for _, format := range []imagefile.Format{imagefile.GIF, imagefile.PNG, imagefile.WebP} {
		for plays := range 4 {
			got, err := decode(animate(t, format, imagefile.Options{Plays: plays}, time.Second, 0, 1))
			if err != nil || got.Plays != plays {
				t.Errorf("%s of %d plays: %+v, %v", format, plays, got, err)
			}
		}
	}
}

func TestOtherProgramsReadWhatIsWritten(t *testing.T) {
	withTools(t)
	for _, quality := range []int{0, 30, 95} {
		must(t, imagefile.Write("a.webp", read(t, "soft.png").Picture, imagefile.Options{Quality: quality}))
		run(t, "dwebp a.webp -o want.png")
		agrees(t, "a.webp", min(quality, 2))
	}
	must(t, os.WriteFile("a.apng", animate(t, imagefile.PNG, imagefile.Options{}, time.Second, 0, 1, 2), 0o666))
	must(t, os.WriteFile("a.webp", animate(t, imagefile.WebP, imagefile.Options{}, time.Second, 0, 1, 2), 0o666))
	run(t, "ffmpeg -i a.apng -fps_mode passthrough -start_number 0 %d.png; webpinfo a.webp")
	for n := range 3 {
		if d := distance(read(t, fmt.Sprintf("%d.png", n)).Picture, scene.NewPicture(movingFrame(n))); d != 0 {
			t.Errorf("frame %d is %d levels out", n, d)
		}
	}
}
