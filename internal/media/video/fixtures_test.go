package video

import (
	"bytes"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/scene"
)

// moving is 90 frames, no two alike.
const moving = "-f lavfi -i testsrc2=s=64x48:r=30000/1001:d=3,noise=alls=12:allf=t,hue=H=n/5 "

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
	pa, _ := a.Pixels()
	pb, _ := b.Pixels()
	return bytes.Equal(raster.Bytes(pa), raster.Bytes(pb))
}

func apart(a, b color.NRGBA) int {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}
