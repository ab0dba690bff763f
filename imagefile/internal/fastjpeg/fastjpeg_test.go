package fastjpeg

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func picture(size image.Point) *image.NRGBA {
	img, grid := raster.New(size)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range grid.Pix {
		grid.Pix[i] = color.NRGBA{R: uint8(i % size.X), G: uint8(i / size.X * 5), B: uint8(random.IntN(64)), A: 255}
	}
	return img
}

func encoded(t testing.TB, img *image.NRGBA, quality int) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, Encode(&file, raster.View(img), quality, nil))
	return file.Bytes()
}

// unmarked returns a file with no restart markers.
func unmarked(t testing.TB, img *image.NRGBA, quality int) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, (*image.RGBA)(img), &jpeg.Options{Quality: quality}))
	return file.Bytes()
}

func opened(t testing.TB, data []byte, halvings int) *Picture {
	t.Helper()
	p, err := Open(data, Options{Halvings: halvings})
	must(t, err)
	return p
}

func TestEncodeIsAsFaithfulAsTheStandardLibrary(t *testing.T) {
	extremes := picture(image.Pt(67, 45))
	for i := range extremes.Pix {
		extremes.Pix[i] = extremes.Pix[i] >> 3 & 1 * 255
		if i%4 == 3 {
			extremes.Pix[i] = 255
		}
	}
	for _, img := range []*image.NRGBA{picture(image.Pt(1, 1)), picture(image.Pt(1501, 203)), extremes} {
		loss := func(file []byte) (sum int) {
			for i, v := range opened(t, file, 0).Decode().Pix {
				d := int(v) - int(img.Pix[i])
				sum += d * d
			}
			return sum
		}
		for _, quality := range []int{1, 75, 100} {
			if got, want := loss(encoded(t, img, quality)), loss(unmarked(t, img, quality)); got > want+want/50+3 {
				t.Errorf("%v at quality %d: squared error %d, against %d", img.Rect.Max, quality, got, want)
			}
		}
	}
}

func TestBandsLeaveNoTrace(t *testing.T) {
	img := picture(image.Pt(1301, 403))
	for _, data := range [][]byte{encoded(t, img, 95), unmarked(t, img, 100)} {
		for halvings := range MaxHalvings + 1 {
			p := opened(t, data, halvings)
			whole := p.Decode()
			for _, top := range []int{0, 1, 16, p.Size().Y - 1} {
				for band := range p.Bands(top, min(top+20, p.Size().Y)) {
					if d := compare.Pictures(raster.Copy(whole.SubImage(band.Rect)), raster.Copy(band)); d != nil {
						t.Fatalf("halved %d times, band %v: %v", halvings, band.Rect, d)
					}
				}
			}
			var again bytes.Buffer
			must(t, EncodeBands(&again, p.Size(), p.Bands, 80))
			if !bytes.Equal(again.Bytes(), encoded(t, whole, 80)) {
				t.Errorf("halved %d times, its bands make another file", halvings)
			}
		}
		if _, err := Open(data[:len(data)-3], Options{}); err == nil {
			t.Error("it was read though cut short")
		}
	}
}

// In a flat picture the same bits repeat, and a wrong guess may never fall into step.
func TestIndexIsThatOfReadingFromTheStart(t *testing.T) {
	flat, _ := raster.New(image.Pt(4096, 2400))
	for _, data := range [][]byte{unmarked(t, picture(image.Pt(900, 700)), 100), unmarked(t, flat, 50)} {
		q := opened(t, data, 0).source.(*sequential)
		if q.End < partBits {
			t.Fatal("the file is too short to be cut")
		}
		var at waypoint
		for _, want := range q.index {
			if at.skip(&q.Sequence, want.unit-at.unit); at != want {
				t.Fatalf("the index has %v, not %v", want, at)
			}
		}
	}
}

func TestTooManyScansAreRefused(t *testing.T) {
	file := AppendSegment([]byte{0xff, markerStart}, markerProgressive, 8, 0, 8, 0, 8, 1, 1, 0x11, 0)
	for range maxScans + 1 {
		file = append(AppendSegment(file, markerScan, 1, 1, 0, 0, 0, 0), 0)
	}
	if _, err := Open(file, Options{}); err == nil || !strings.Contains(err.Error(), "scans") {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	img := picture(image.Pt(40, 35))
	f.Add(encoded(f, img, 50), 0)
	f.Add(unmarked(f, img, 100), 1)
	if !testing.Short() {
		for i, options := range []string{"-progressive", "-restart 1B -sample 1x2", "-progressive -restart 1 -sample 2x1", "-grayscale -optimize"} {
			f.Add(cjpeg(f, img, options), i)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, halvings int) {
		frame, err := ParseFrame(data)
		if err != nil || frame.Size.X*frame.Size.Y > 1<<16 {
			return
		}
		halvings &= MaxHalvings
		if p, err := Open(data, Options{Halvings: halvings}); err == nil && p.Decode().Rect.Max != Halved(frame.Size, halvings) {
			t.Errorf("%v was read at another size", frame.Size)
		}
	})
}
