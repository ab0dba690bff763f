package videofile

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

func TestAnyImageComesBack(t *testing.T) {
	t.Chdir(t.TempDir())
	part, want := image.Rect(3, 2, 8, 5), color.NRGBA{255, 0, 255, 51}
	w, err := Create("a.mkv", part.Size(), Options{FPS: 30000.0 / 1001, Alpha: true, FFmpegArgs: []string{"-c:v", "ffv1"}})
	if err != nil {
		t.Fatal(err)
	}
	whole := image.NewNRGBA(image.Rect(0, 0, 9, 9))
	draw.Draw(whole, part, image.NewUniform(want), image.Point{}, draw.Src)
	if err := errors.Join(w.Add(whole.SubImage(part)), w.Add(image.NewPaletted(part, color.Palette{want})), w.Close()); err != nil {
		t.Fatal(err)
	}
	if w.Discard(); !errors.Is(w.Add(whole), fs.ErrClosed) {
		t.Error("a closed writer took a frame")
	}
	pixels, err := ffmpeg.FFmpeg.Output(t.Context(), strings.Fields("-i a.mkv -pix_fmt rgba -f rawvideo -")...)
	if string(pixels) != strings.Repeat("\xff\x00\xff\x33", 2*5*3) {
		t.Errorf("got %v, %v", pixels, err)
	}
	rate, err := ffmpeg.FFprobe.Output(t.Context(), strings.Fields("-show_entries stream=r_frame_rate a.mkv")...)
	if !strings.Contains(string(rate), "30000/1001") {
		t.Errorf("got %s, %v", rate, err)
	}
}

func TestMistakesKeepTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	bounds := image.Rect(0, 0, 16, 16)
	for want, c := range map[string]struct {
		path  string
		opts  Options
		frame image.Image
	}{
		"at least one frame": {},
		"frame 0 is 4×4":     {frame: image.NewGray(image.Rect(0, 0, 4, 4))},
		"Options.Alpha":      {frame: image.NewNRGBA(bounds)},
		"has no alpha":       {opts: Options{Alpha: true}},
		"FPS is NaN":         {opts: Options{FPS: math.NaN()}},
		"follows no option":  {opts: Options{FFmpegArgs: []string{"other.mp4"}}},
		"nonesuch":           {opts: Options{FFmpegArgs: []string{"-c:v", "nonesuch"}}, frame: image.NewGray(bounds)},
		"ends in one of":     {path: "a.txt"},
	} {
		path := cmp.Or(c.path, "a.mp4")
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		w, err := Create(path, bounds.Size(), c.opts)
		if err == nil {
			if c.frame != nil {
				_ = w.Add(c.frame) // Close repeats the error
			}
			err = w.Close()
		}
		if now, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(now) != "old" {
			t.Errorf("got %v and the bytes %q, want %q", err, now, want)
		}
	}
}
