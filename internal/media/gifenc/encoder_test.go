package gifenc_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/media/gifenc"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// encode returns a file's frames both as they are stored and as they play.
func encode(t *testing.T, frames []*image.NRGBA, each time.Duration) (stored *gif.GIF, played []*image.NRGBA) {
	t.Helper()
	var file bytes.Buffer
	e := gifenc.New(&file, frames[0].Rect.Size(), 0)
	for i, f := range frames {
		must(t, e.Add(f, time.Duration(i+1)*each))
	}
	must(t, e.Close())
	img, err := imagefile.Decode(file.Bytes(), imagefile.ReadOptions{})
	must(t, err)
	played = append(played, raster.Copy(img.Picture))
	for i := 1; i < len(img.Frames); i++ {
		played = append(played, raster.Copy(img.Frames[i].Picture))
	}
	stored, err = gif.DecodeAll(&file)
	must(t, err)
	return stored, played
}

func paint(colour func(x, y int) color.NRGBA) *image.NRGBA {
	img, grid := raster.New(image.Pt(64, 64))
	for i := range grid.Pix {
		grid.Pix[i] = colour(i%64, i/64)
	}
	return img
}

func gradient(x, y int) color.NRGBA {
	return color.NRGBA{R: uint8(3 * x), G: uint8(3 * y), B: 90, A: 255}
}

func withBox(img *image.NRGBA, box image.Rectangle, c color.NRGBA) *image.NRGBA {
	return paint(func(x, y int) color.NRGBA {
		if image.Pt(x, y).In(box) {
			return c
		}
		return img.NRGBAAt(x, y)
	})
}

func TestFewColoursAndClearPixelsAreExact(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	all256 := paint(func(x, y int) color.NRGBA { return gradient(x/4, y/4) })
	frames := []*image.NRGBA{paint(gradient), all256, withBox(all256, image.Rect(0, 0, 2, 2), gradient(9, 9))}
	frames = append(frames, paint(func(x, y int) color.NRGBA { return gradient(x/8, y/8) }))
	for i := range 60 {
		c := color.NRGBA{B: uint8(i), A: 255}
		if i%3 == 2 {
			c = color.NRGBA{}
		}
		next := withBox(frames[len(frames)-1], image.Rect(dice.IntN(64), dice.IntN(64), dice.IntN(64), dice.IntN(64)), c)
		next.SetNRGBA(0, 0, color.NRGBA{R: uint8(i), A: 255})
		frames = append(frames, next)
	}
	stored, played := encode(t, frames, time.Second/25)
	if len(played) != len(frames) || stored.LoopCount != 0 {
		t.Fatalf("%d frames of %d, loop count %d", len(played), len(frames), stored.LoopCount)
	}
	for i := 1; i < len(frames); i++ {
		if d := compare.Pictures(frames[i], played[i]); d != nil {
			t.Errorf("frame %d: %v", i, d)
		}
	}
}

func TestHalfAlphaIsTheEdge(t *testing.T) {
	stored, played := encode(t, []*image.NRGBA{paint(func(x, _ int) color.NRGBA { return color.NRGBA{R: 9, A: uint8(127 + x)} })}, 0)
	if got := raster.View(played[0]).Pix[:2]; !slices.Equal(got, []color.NRGBA{{}, {R: 9, A: 255}}) || stored.LoopCount != -1 {
		t.Errorf("pixels %v, loop count %d", got, stored.LoopCount)
	}
}

func TestManyColoursComeClose(t *testing.T) {
	want := paint(gradient)
	_, played := encode(t, []*image.NRGBA{want}, 0)
	squares := 0
	for i, v := range played[0].Pix {
		d := int(v) - int(want.Pix[i])
		squares += d * d
	}
	// An even 16×16 grid of colours, undithered, gives 22.5.
	if mean := squares / (64 * 64); mean > 32 {
		t.Errorf("the mean squared error is %d", mean)
	}
}

func TestASpriteLeavesNoTrail(t *testing.T) {
	var frames []*image.NRGBA
	for x := 0; x < 40; x += 8 {
		frames = append(frames, withBox(paint(gradient), image.Rect(x, 8, x+4, 12), color.NRGBA{B: 255, A: 255}))
	}
	stored, played := encode(t, frames, time.Second/10)
	if got := stored.Image[2].Rect; got != image.Rect(8, 8, 20, 12) {
		t.Errorf("frame 2 stores %v", got)
	}
	between := image.Rect(4, 0, 32, 64)
	if d := compare.Pictures(raster.Copy(played[0].SubImage(between)), raster.Copy(played[4].SubImage(between))); d != nil {
		t.Error(d)
	}
}

func TestDelaysAddUp(t *testing.T) {
	var frames []*image.NRGBA
	for i := range 60 {
		frames = append(frames, paint(func(int, int) color.NRGBA { return gradient(min(i, 45), 0) }))
	}
	for _, each := range []time.Duration{time.Second / 24, time.Second / 30, time.Second / 60, time.Second / 240, time.Minute} {
		stored, _ := encode(t, frames, each)
		var total time.Duration
		for _, delay := range stored.Delay {
			total += time.Duration(delay) * 10 * time.Millisecond
		}
		if (total-60*each).Abs() > 5*time.Millisecond || slices.Min(stored.Delay) < 2 || len(stored.Delay) > 47 {
			t.Errorf("%v a frame: delays %v", each, stored.Delay)
		}
	}
}
