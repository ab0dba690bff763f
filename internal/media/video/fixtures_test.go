package video

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/scene"
)

// moving is 90 frames, no two alike.
const moving = "-f lavfi -i testsrc2=s=64x48:r=30000/1001:d=3,noise=alls=12:allf=t,hue=H=n/5 "

// slow leaves a test out of the short run: each start of ffmpeg takes a tenth of a second.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("runs ffmpeg many times")
	}
}

// encode has ffmpeg write a file. IN among the arguments stands for input.
func encode(t *testing.T, name, args string, input ...string) string {
	path := filepath.Join(t.TempDir(), name)
	words := strings.Fields(args)
	for i, word := range words {
		if word == "IN" {
			words[i] = ffmpeg.File(input[0])
		}
	}
	if _, err := ffmpeg.FFmpeg.Output(t.Context(), append(words, ffmpeg.File(path))...); err != nil {
		t.Fatal(err)
	}
	return path
}

func save(t *testing.T, path string, data []byte) string {
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustOpen(t *testing.T, path string) *Clip {
	c, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func mustRead(t *testing.T, r *Reader, n int) *scene.Picture {
	p, err := r.Read(n)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func readAlone(t *testing.T, c *Clip, n int) *scene.Picture {
	r := c.NewReader()
	defer r.Close()
	return mustRead(t, r, n)
}

func readAll(t *testing.T, c *Clip) (frames []*scene.Picture) {
	r := c.NewReader()
	defer r.Close()
	for n := range c.Len() {
		frames = append(frames, mustRead(t, r, n))
	}
	return frames
}

func same(a, b *scene.Picture) bool {
	return a.Size() == b.Size() && bytes.Equal(raster.Copy(a).Pix, raster.Copy(b).Pix)
}

// checkSeeking reads frames alone, and as samples, and compares them with those of one run.
func checkSeeking(t *testing.T, c *Clip, run []*scene.Picture, frames ...int) {
	t.Helper()
	for _, n := range frames {
		if !same(readAlone(t, c, n), run[n]) {
			t.Errorf("frame %d alone is not frame %d of a run", n, n)
		}
	}
	samples, err := c.Sample(frames[0], c.Len(), 4)
	if err != nil {
		t.Fatal(err)
	}
	picked, _ := c.pick(frames[0], c.Len(), 4)
	if !slices.EqualFunc(samples, picked, func(p *scene.Picture, n int) bool { return same(p, run[n]) }) {
		t.Errorf("the samples are not frames %v", picked)
	}
}

// boundsOf returns the least rectangle round the pixels that pass a test.
func boundsOf(p *scene.Picture, test func(color.NRGBA) bool) (r image.Rectangle) {
	for y := range p.Size().Y {
		for x, c := range p.Row(y) {
			if test(c) {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func isWhite(c color.NRGBA) bool { return min(c.R, c.G, c.B) > 128 }

func apart(a, b color.NRGBA) int {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}
