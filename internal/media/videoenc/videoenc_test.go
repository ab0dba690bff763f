package videoenc

import (
	"context"
	"errors"
	"image"
	"image/color"
	"os"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
)

// Red is 63, 102, 240 and blue 32, 240, 118. The second chroma sample lies on
// the one blue column, which the padding repeats: a quarter red.
func TestPlanesOfAnOddPicture(t *testing.T) {
	img, src := raster.New(image.Pt(3, 1))
	copy(src.Pix, []color.NRGBA{{R: 255, A: 255}, {R: 255, A: 255}, {B: 255, A: 255}})
	p := packer{layout: yuv420, picture: src.Size, size: image.Pt(4, 2), kernels: kernel.Sets()[0]}
	got, want := make([]byte, p.frameBytes()), []byte{63, 63, 32, 32, 63, 63, 32, 32, 102, 206, 240, 148}
	if opaque := p.pack(got, Frame{Pixels: img}); !opaque || !slices.Equal(got, want) {
		t.Errorf("got %v, opaque %v; want %v", got, opaque, want)
	}
}

func TestClearPixelsDoNotBleed(t *testing.T) {
	row := []color.NRGBA{{G: 255}, {R: 255, A: 90}}
	if cb, cr := new(packer).chromaAt(row, row, 0); cb != 102 || cr != 240 {
		t.Errorf("got %d, %d, which is not red", cb, cr)
	}
}

func TestChromaFollowsItsFormulaAtAnyAlpha(t *testing.T) {
	img, src := raster.New(image.Pt(70, 6))
	for i := range src.Pix {
		src.Pix[i] = color.NRGBA{uint8(37 * i), uint8(11 * i), uint8(i * i), [...]uint8{255, 0, 90, uint8(i)}[i%70/9%4]}
	}
	for _, set := range kernel.Sets() {
		for _, centred := range []bool{false, true} {
			p := packer{layout: yuv420, picture: src.Size, size: src.Size, kernels: set}
			p.Alpha, p.Centred = true, centred
			got := make([]byte, p.frameBytes())
			p.pack(got, Frame{Pixels: img})
			for i := range 35 * 3 {
				cb, cr := p.chromaAt(src.Row(i/35*2), src.Row(i/35*2+1), i%35*2)
				if got[70*6+i] != cb || got[70*6+35*3+i] != cr {
					t.Fatalf("%s, centred %v: sample %d is wrong", set.Name, centred, i)
				}
			}
		}
	}
}

func TestParseArgs(t *testing.T) {
	got, err := ParseArgs(`-an -metadata 'title=a $HOME; b' -qp -1`)
	if want := (Args{"-an", "-metadata", "title=a $HOME; b", "-qp", "-1"}); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, text := range []string{"-crf 18 other.mp4", "-an other.mp4", "-crf", `-vf "open`, "-i music.mp3"} {
		if _, err := ParseArgs(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestAnInterruptionKeepsTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.mp4", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	img, grid := raster.New(image.Pt(16, 16))
	raster.Fill(grid.Pix, color.NRGBA{A: 255})
	e, err := Create(ctx, "a.mp4", Options{Size: grid.Size, Timing: Timing{Frames: 9, Start: func(n int) float64 { return float64(n) / 25 }}})
	if err != nil {
		t.Fatal(err)
	}
	if err := e.Add(Frame{Pixels: img}); err != nil {
		t.Error(err)
	}
	interrupt()
	err = e.Close()
	files, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("a.mp4"); !errors.Is(err, context.Canceled) || string(old) != "old" || len(files) != 1 {
		t.Errorf("got %v, the files %v and the bytes %q", err, files, old)
	}
}
