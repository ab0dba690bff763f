package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

func TestASeriesWritesTheSameFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	img := image.NewNRGBA(image.Rect(0, 0, 1001, 300)) // three strips, and part tiles at two edges
	for i := range img.Pix {
		img.Pix[i] = byte(i/997 + random.IntN(40))
		if i%4 == 3 {
			img.Pix[i] = 255
		}
	}
	const lastRowOfAStrip = 143
	edits := []image.Rectangle{{}, {}, image.Rect(90, 20, 400, 60), image.Rect(5, lastRowOfAStrip, 6, lastRowOfAStrip+1), image.Rect(1000, 299, 1001, 300), img.Rect}
	var series Series
	for _, c := range []struct {
		name    string
		quality int
		part    image.Rectangle
	}{{"a.jpg", 0, img.Rect}, {"a.jpg", 100, img.Rect}, {"a.png", 0, img.Rect}, {"a.png", 0, image.Rect(3, 3, 99, 40)}} {
		path, opts := filepath.Join(t.TempDir(), c.name), Options{Quality: c.quality}
		format, _ := FormatOf(path)
		edited := image.NewNRGBA(img.Rect)
		copy(edited.Pix, img.Pix)
		for _, edit := range edits {
			draw.Draw(edited, edit, image.NewUniform(color.NRGBA{byte(random.Int()), 0, 255, 255}), image.Point{}, draw.Src)
			var want bytes.Buffer
			if err := Encode(&want, edited.SubImage(c.part), format, opts); err != nil {
				t.Fatal(err)
			}
			if err := series.Write(path, edited.SubImage(c.part), opts); err != nil {
				t.Fatal(err)
			}
			if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want.Bytes()) {
				t.Errorf("%v differs after a change at %v (%v)", c, edit, err)
			}
		}
	}
}
