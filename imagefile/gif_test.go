package imagefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/glview/imagefile"
)

var (
	none  = color.NRGBA{}
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

// strip returns a frame one pixel high that starts at x.
func strip(x int, pixels ...color.NRGBA) *image.Paletted {
	img := image.NewPaletted(image.Rect(x, 0, x+len(pixels), 1), color.Palette{none, red, green, blue})
	for i, c := range pixels {
		img.Set(x+i, 0, c)
	}
	return img
}

func encodedGIF(t *testing.T, g *gif.GIF) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, gif.EncodeAll(&file, g))
	return file.Bytes()
}

func TestGIFDisposal(t *testing.T) {
	for disposal, third := range map[byte][]color.NRGBA{
		0:                      {red, green, red, blue},
		gif.DisposalNone:       {red, green, red, blue},
		gif.DisposalBackground: {red, none, none, blue},
		gif.DisposalPrevious:   {red, red, red, blue},
	} {
		data := encodedGIF(t, &gif.GIF{
			Image:    []*image.Paletted{strip(0, red, red, red, red), strip(1, green, none), strip(3, blue)},
			Delay:    []int{0, 1, 2},
			Disposal: []byte{gif.DisposalNone, disposal, gif.DisposalNone},
		})
		got, err := decode(data[:len(data)-1]) // without its closing byte
		must(t, err)
		delays := []time.Duration{100 * time.Millisecond, 100 * time.Millisecond, 20 * time.Millisecond}
		for i, want := range [][]color.NRGBA{{red, red, red, red}, {red, green, red, red}, third} {
			if f := got.Frames[i]; !slices.Equal(f.Picture.Row(0), want) || f.Delay != delays[i] {
				t.Errorf("disposal %d, frame %d: %v for %v", disposal, i, f.Picture.Row(0), f.Delay)
			}
		}
	}
}

func TestStillGIFKeepsItsPalette(t *testing.T) {
	got, err := decode(encodedGIF(t, &gif.GIF{Image: []*image.Paletted{strip(0, blue, none)}, Delay: []int{0}}))
	must(t, err)
	if got.Frames != nil || !bytes.Equal(got.Paletted.Pix, []byte{3, 0}) {
		t.Errorf("frames %v, indices %v", got.Frames, got.Paletted.Pix)
	}
}

func TestSmallGIFThatUnpacksHugeIsRefused(t *testing.T) {
	_, err := decode(encodedGIF(t, &gif.GIF{
		Config: image.Config{Width: 4000, Height: 4000},
		Image:  slices.Repeat([]*image.Paletted{strip(0, red)}, 40), Delay: make([]int, 40),
	}))
	if err == nil || !strings.Contains(err.Error(), "40 frames of 4000×4000 are over the limit") {
		t.Errorf("got %v", err)
	}
}

func TestAnimationLosesOnlyTheKeyedEntry(t *testing.T) {
	twins := func(x int, indices ...uint8) *image.Paletted {
		part := image.NewPaletted(image.Rect(x, 0, x+len(indices), 1), color.Palette{red, red})
		copy(part.Pix, indices)
		return part
	}
	data := encodedGIF(t, &gif.GIF{Image: []*image.Paletted{twins(0, 1, 0, 0), twins(2, 1)}, Delay: []int{0, 0}})
	got, err := decode(data)
	must(t, err)
	frames, entries := got.FramesWithout(1)
	keyed := color.NRGBA{R: 255}
	if row := frames[1].Picture.Row(0); entries != 2 || !slices.Equal(row, []color.NRGBA{keyed, red, keyed}) {
		t.Errorf("%d entries, pixels %v", entries, row)
	}
	if n, err := imagefile.DecodedBytes(data, imagefile.ReadOptions{}); n != 2*3*4 {
		t.Errorf("%d bytes, %v", n, err)
	}
}
