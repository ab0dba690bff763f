package scenedoc

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/timeline"
)

// film has ffmpeg write a video from a filter graph.
func film(t *testing.T, name, graph string, options ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow: it runs ffmpeg")
	}
	args := slices.Concat([]string{"-f", "lavfi", "-i", graph, "-preset", "ultrafast"}, options, []string{ffmpeg.File(name)})
	if _, err := ffmpeg.FFmpeg.Output(t.Context(), args...); err != nil {
		t.Fatal(err)
	}
}

// counting gives frame n the luma 16 + 8n.
const counting = ",format=yuv420p,geq=16+8*N:128:128"

func shownFrames(t *testing.T, s *timeline.Scene) (shown []int) {
	t.Helper()
	p := play(t, s)
	for n := range s.Frames() {
		if shown = append(shown, -1); len(frameAt(t, p, n).Layers) > 0 {
			planes, _ := frameAt(t, p, n).Layers[0].Picture.YUV()
			shown[n] = (int(planes.Y[0]) - 12) / 8
		}
	}
	return shown
}

func TestWhichFramesOfAVideoShow(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mp4", "color=s=32x16:r=10:d=0.5"+counting)
	if err := os.Link("v.mp4", "v.png"); err != nil {
		t.Fatal(err)
	}
	for input, want := range map[string][]int{
		"v.png": {0, 1, 2, 3, 4},
		"{image: v.mp4, trim: [0.2, 9], from: 0.1}":                               {-1, 2, 3, 4},
		"{duration: 0.5, layers: [{image: v.mp4, trim: [0.1, 0.3]}]}":             {1, 2, 2, 2, 2},
		"{duration: 0.5, layers: [{image: v.mp4, trim: [0.1, 0.3], loop: true}]}": {1, 2, 1, 2, 1},
		"{fps: 5, layers: [{image: v.mp4}]}":                                      {0, 2, 4},
	} {
		s := mustLoad(t, input)
		if got := shownFrames(t, s); !slices.Equal(got, want) || s.Size != image.Pt(32, 16) || s.Layers[0].Sound != nil {
			t.Errorf("%s shows %v at %v with the sound %v, want %v", input, got, s.Size, s.Layers[0].Sound, want)
		}
	}
	for input, want := range map[string]string{
		"{image: v.mp4, trim: [1, 2]}":    "lasts only 0.500 seconds",
		"{image: v.mp4, trim: [2, 1]}":    "the earlier first",
		"{image: a.png, and_mask: v.mp4}": "only an `image` or a `mask` can be a video",
	} {
		if _, err := Load([]string{input}, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", input, err)
		}
	}
}

func TestAPictureNamedAsAVideoNeedsNoFFmpeg(t *testing.T) {
	enterFixtures(t)
	t.Setenv("PATH", "")
	write(t, "a.mp4", encode(t, gradient(5, 3)))
	if s := mustLoad(t, "a.mp4"); s.Layers[0].Clip != nil {
		t.Error("it was taken for a video")
	}
}

func TestASceneKeepsAVideosTimesAndSound(t *testing.T) {
	enterFixtures(t)
	film(t, "ntsc.mp4", "color=s=32x16:r=30000/1001:d=0.8"+counting+"[out0];sine=d=0.8[out1]")
	film(t, "silent.mp4", "color=s=32x16:r=10:d=1")
	s := mustLoad(t, "ntsc.mp4")
	if shown := shownFrames(t, s); s.FPS != 30000.0/1001 || len(shown) != 24 || len(slices.Compact(shown)) != 24 {
		t.Errorf("at %v a second, it shows %v", s.FPS, shown)
	}
	const frame = 1001.0 / 30000
	s = mustLoad(t, "silent.mp4", "{image: ntsc.mp4, trim: [0.1, 0.7], from: 2, until: 2.5}")
	if cues, _ := s.Cues(); s.FPS != 30000.0/1001 || len(cues) != 1 || math.Abs(cues[0].Skip-3*frame) > 1e-9 || cues[0].From != 2 || cues[0].Until != 2.5 {
		t.Errorf("at %v a second, the sound is %+v", s.FPS, cues)
	}
	film(t, "fast.mp4", "color=s=32x16:r=60:d=0.1")
	if s = mustLoad(t, "fast.mp4", "{image: ntsc.mp4, sound: true}"); s.FPS != 30000.0/1001 {
		t.Errorf("the chosen video does not lead: %v a second", s.FPS)
	}
	if cues, _ := mustLoad(t, "{image: ntsc.mp4, sound: false}").Cues(); cues != nil {
		t.Error("a muted video is heard")
	}
}

func TestASceneKeepsUnevenTimes(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mkv", "color=s=32x16:r=30:d=0.13"+counting+",settb=1/1000,setpts='N*33+gte(N,2)*134'", "-fps_mode", "passthrough", "-enc_time_base", "1/1000")
	for input, want := range map[string]struct{ shown, starts []int }{
		"v.mkv":                             {[]int{0, 1, 2, 3}, []int{0, 33, 200, 233}},
		"{image: v.mkv, from: 0.05}":        {[]int{-1, 0, 1, 2, 3}, []int{0, 50, 83, 250, 283}},
		"{image: v.mkv, trim: [0.1, 0.21]}": {[]int{1, 2}, []int{0, 100}},
		"{duration: 0.3, layers: [{image: v.mkv, trim: [0, 0.2], loop: true}]}": {[]int{0, 1, 0, 1}, []int{0, 33, 200, 233}},
	} {
		s := mustLoad(t, input)
		var starts []int
		for n := range s.Frames() {
			starts = append(starts, int(math.Round(1000*s.Time(n))))
		}
		if shown := shownFrames(t, s); !slices.Equal(shown, want.shown) || !slices.Equal(starts, want.starts) {
			t.Errorf("%s shows %v at %v, want %v", input, shown, starts, want)
		}
	}
}

func TestAKeyedFrameAloneIsTheSameAsInARun(t *testing.T) {
	enterFixtures(t)
	// Three stretches: no screen, a green one, and a blue one.
	film(t, "v.mp4", "color=gray:s=96x64:r=1:d=60,drawbox=c=0x1eaa46:t=fill:enable='gte(t,20)',drawbox=c=0x1e46c8:t=fill:enable='gte(t,40)',"+
		"drawbox=36:20:24:44:0xdca082:fill,noise=alls=4:allf=t", "-g", "8", "-crf", "12")
	const input = "{image: v.mp4, key: screen, crop: [8, 0, 80, 64]}"
	run := play(t, mustLoad(t, input))
	for n := range 60 {
		f := frameAt(t, run, n)
		if !slices.Contains([]int{5, 39, 40}, n) {
			continue
		}
		img := drawn(t, f)
		if !bytes.Equal(img.Pix, drawn(t, frameAt(t, play(t, mustLoad(t, input)), n)).Pix) {
			t.Errorf("frame %d differs when drawn alone", n)
		}
		if ground, subject := img.NRGBAAt(4, 4).A, img.NRGBAAt(40, 44).A; (ground == 0) != (n >= 20) || subject != 255 {
			t.Errorf("frame %d has alpha %d behind a subject of %d", n, ground, subject)
		}
	}
}

func TestSlidersKeepTheStudyAndTheDecoder(t *testing.T) {
	enterFixtures(t)
	write(t, "shot.png", encode(t, studio(green)))
	film(t, "v.mp4", "color=0x1eaa46:s=96x64:d=0.2,drawbox=36:20:24:44:0xdca082:fill")
	for _, name := range []string{"shot.png", "v.mp4"} {
		stack, err := Open([]string{name}, Options{Key: "screen"})
		if err != nil {
			t.Fatal(err)
		}
		d, err := stack.Draft(nil)
		if err != nil {
			t.Fatal(err)
		}
		p := play(t, d.Scene())
		before := frameAt(t, p, 0).Layers[0]
		shot := before.Screen.Shot
		for _, key := range []string{"clip_black", "clip_white", "shrink", "spill"} {
			if !slices.ContainsFunc(d.Layers(0)[0].Settings(), func(s Setting) bool { return s.Key == key && s.Type == Number }) {
				t.Errorf("%s has no slider for %s", name, key)
			}
			if d, err = d.Set(0, key, 0.6, 0); err != nil {
				t.Fatal(err)
			}
			p.Switch(d.Scene())
			if l := frameAt(t, p, 0).Layers[0]; l.Picture != before.Picture || l.Screen.Shot != shot {
				t.Errorf("setting %s had %s read or studied again", key, name)
			}
		}
		if _, err := d.Set(0, "key", red, 0); err != nil {
			t.Errorf("%s cannot change to a colour key: %v", name, err)
		}
	}
}

func TestTheManualsPresenter(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(manual), "with a caption:\n\n```yaml\n")
	text, _, _ = strings.Cut(text, "```")
	enterFixtures(t)
	write(t, "talk.yaml", text)
	write(t, "slide1.png", encode(t, patched(red, red, image.Rectangle{})))
	write(t, "slide2.png", encode(t, patched(magenta, magenta, image.Rectangle{})))
	film(t, "presenter.mp4", "color=gray:s=1920x1080:r=1:d=6,drawbox=400:0:1120:1080:0x1eaa46:fill,drawbox=760:400:400:680:0xdca082:fill")

	s := mustLoad(t, "talk.yaml")
	img := drawn(t, frameAt(t, play(t, s), 3))
	if beside, subject := img.NRGBAAt(980, 400), img.NRGBAAt(1112, 650); s.Frames() != 4 || beside != magenta || max(subject.G, skin.G)-min(subject.G, skin.G) > 12 {
		t.Errorf("of %d frames, the last has %v beside a presenter of %v", s.Frames(), beside, subject)
	}
	if !bytes.Contains(img.Pix[650*img.Stride:], []byte{255, 255, 255, 255}) || img.At(0, 0) != (color.NRGBA{}) {
		t.Error("the caption is missing, or the slide does not keep its shape")
	}
}

func TestNumberedFilesKeepStepWithUnevenTimes(t *testing.T) {
	enterFixtures(t)
	film(t, "uneven.mkv", "color=s=16x16:r=30:d=0.14,settb=1/1000,setpts='N*33+gte(N,2)*134'", "-fps_mode", "passthrough", "-enc_time_base", "1:1000")
	for n := range 4 {
		img := gradient(2, 2)
		img.Pix[0] = uint8(n)
		write(t, "step"+string(rune('0'+n))+".png", encode(t, img))
	}
	s, err := Load([]string{"uneven.mkv", "{image: step%d.png}"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	player := s.Play()
	defer player.Close()
	for n := range 4 {
		f, err := player.Frame(n)
		if err != nil || s.FrameEnds == nil {
			t.Fatalf("frame times %v, error %v", s.FrameEnds, err)
		}
		if got := f.Layers[1].Picture.Row(0)[0].R; int(got) != n {
			t.Errorf("frame %d shows file %d", n, got)
		}
	}
}
