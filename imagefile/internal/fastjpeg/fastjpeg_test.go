package fastjpeg

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"slices"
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

// plainly decodes a file in one piece.
func plainly(t *testing.T, data []byte) *image.NRGBA {
	t.Helper()
	img, err := jpeg.Decode(bytes.NewReader(data))
	must(t, err)
	return stack{img.(*image.YCbCr)}.toRGB()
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
			for i, v := range plainly(t, file).Pix {
				d := int(v) - int(img.Pix[i])
				sum += d * d
			}
			return sum
		}
		for _, quality := range []int{1, 75, 100} {
			var theirs, ours bytes.Buffer
			must(t, jpeg.Encode(&theirs, (*image.RGBA)(img), &jpeg.Options{Quality: quality}))
			must(t, Encode(&ours, raster.View(img), quality, nil))
			if got, want := loss(ours.Bytes()), loss(theirs.Bytes()); got > want+want/50+3 {
				t.Errorf("%v at quality %d: squared error %d, against %d", img.Rect.Max, quality, got, want)
			}
		}
	}
}

func TestPartsLeaveNoTrace(t *testing.T) {
	for size, parts := range map[image.Point]int{{1, 1}: 0, {33, 17}: 0, {4099, 291}: 2} {
		img := picture(size)
		var joined bytes.Buffer
		must(t, Encode(&joined, raster.View(img), 80, nil))
		want := plainly(t, joined.Bytes())
		if got, _ := decodeParts(cut(joined.Bytes())); len(got) != parts || slices.Contains(got, nil) {
			t.Fatalf("%v was not read in %d parts", size, parts)
		}
		got, err := Decode(joined.Bytes())
		must(t, err)
		if d := compare.Pictures(want, raster.Copy(got)); d != nil {
			t.Errorf("%v, read in parts: %v", size, d)
		}
		if _, err := Decode(joined.Bytes()[:joined.Len()*19/20]); err == nil {
			t.Errorf("%v was read though cut short", size)
		}
	}
}

func TestChromaIsSmoothed(t *testing.T) {
	// Cb of 128 and 192 becomes 128, 144, 176, 192; blue is 1.772*(Cb-128).
	want := []uint8{0, 28, 85, 113}
	for _, c := range []struct {
		ratio image.YCbCrSubsampleRatio
		size  image.Point
	}{
		{image.YCbCrSubsampleRatio420, image.Pt(4, 1)},
		{image.YCbCrSubsampleRatio420, image.Pt(1, 4)},
		{image.YCbCrSubsampleRatio422, image.Pt(4, 1)},
		{image.YCbCrSubsampleRatio440, image.Pt(1, 4)},
	} {
		img := image.NewYCbCr(image.Rectangle{Max: c.size}, c.ratio)
		img.Cb, img.Cr = []uint8{128, 192}, []uint8{128, 128}
		for i, got := range raster.View(stack{img}.toRGB()).Pix {
			if got != (color.NRGBA{B: want[i], A: 255}) {
				t.Errorf("%v, %v: pixel %d is %v", c.ratio, c.size, i, got)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	// One unit a strip, so that even a small file is cut.
	var unit bytes.Buffer
	must(f, Encode(&unit, raster.View(picture(image.Pt(16, 16))), 50, nil))
	h, _ := parseHeader(unit.Bytes())
	seed := h.withHeight(16 * 20)
	seed[h.scanAt-2], seed[h.scanAt-1] = 0, 1
	for i := range byte(20) {
		seed = append(seed, unit.Bytes()[len(h.bytes):]...)
		if i < 19 {
			seed[len(seed)-1] = markerRestart + i%restartCycle
		}
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := jpeg.DecodeConfig(bytes.NewReader(data))
		size := image.Pt(config.Width, config.Height)
		if err != nil || size.X*size.Y == 0 || size.X*size.Y > 1<<18 {
			return
		}
		if img, err := Decode(data); err == nil && img.Bounds().Size() != size {
			t.Errorf("got %v, want %v", img.Bounds(), size)
		}
	})
}
