package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/color"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

// output runs a program with arguments that hold no spaces.
func output(t *testing.T, program ffmpeg.Program, line string) []byte {
	t.Helper()
	out, err := program.Output(t.Context(), strings.Fields(line)...)
	must(t, err)
	return out
}

func skipManyEncodes(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs ffmpeg many times")
	}
}

func videoTags(t *testing.T, path string) string {
	t.Helper()
	return string(output(t, ffmpeg.FFprobe, "-show_streams "+path))
}

// played returns a video's frames as RGBA, decoded by ffmpeg alone.
func played(t *testing.T, path string) []byte {
	t.Helper()
	if strings.HasSuffix(path, ".webm") {
		path = "-c:v libvpx-vp9 -i " + path // ffmpeg's own decoder drops alpha
	} else {
		path = "-i " + path
	}
	return output(t, ffmpeg.FFmpeg, path+" -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgba -f rawvideo -")
}

func wantNear(t *testing.T, got []byte, want color.NRGBA) {
	t.Helper()
	for i, level := range []uint8{want.R, want.G, want.B, want.A} {
		if max(got[i], level)-min(got[i], level) > 2 {
			t.Fatalf("got %v, want %v", got[:4], want)
		}
	}
}

func TestColourBarsReturnAndAreTagged(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	const width = 32
	var bars []color.NRGBA
	for i := range uint8(8) {
		bars = append(bars, slices.Repeat([]color.NRGBA{{i & 1 * 191, i >> 1 & 1 * 191, i >> 2 * 191, 255}}, width)...)
	}
	writeRow(t, "bars.png", bars...)
	const bt709 = "color_range=tv color_space=bt709 color_transfer=bt709 color_primaries=bt709 "
	for _, c := range []struct{ name, args, tags string }{
		{"a.mp4", "", bt709 + "codec_name=h264 pix_fmt=yuv420p chroma_location=left"},
		{"a.mkv", "", bt709 + "codec_name=h264"},
		{"a.mov", "", bt709 + "codec_name=prores profile=4444"},
		{"a.webm", "", bt709 + "codec_name=vp9 pix_fmt=yuv420p"},
		{"444.mp4", "-c:v libx264 -crf 10 -pix_fmt yuv444p", bt709 + "pix_fmt=yuv444p"},
		{"full.mp4", "-crf 10 -pix_fmt yuvj420p", "color_range=pc color_space=bt709"},
		{"rgb.mkv", "-c:v ffv1 -pix_fmt bgr0", "color_space=gbr"},
		{"planar.mkv", "-c:v ffv1 -pix_fmt yuv422p", bt709},
	} {
		t.Run(c.name, func(t *testing.T) {
			glview(t, exitDone, "render", "{image: bars.png, fit: stretch}", "--size", "256x16", "-o", c.name, "--ffmpeg-args", c.args)
			wantIn(t, videoTags(t, c.name), strings.Fields(c.tags)...)
			pixels := played(t, c.name)
			for x := width / 2; x < len(bars); x += width {
				wantNear(t, pixels[4*(8*len(bars)+x):], bars[x])
			}
		})
	}
	if file, _ := os.ReadFile("a.mp4"); bytes.Index(file, []byte("moov")) > bytes.Index(file, []byte("mdat")) {
		t.Error("the index comes last, so the file cannot play while it downloads")
	}
}

func frameTimes(t *testing.T, path string) (times []float64) {
	t.Helper()
	for text := range strings.FieldsSeq(string(output(t, ffmpeg.FFprobe, "-select_streams v -show_entries frame=pts_time -of default=nw=1:nk=1 "+path))) {
		at, err := strconv.ParseFloat(text, 64)
		must(t, err)
		times = append(times, at)
	}
	return times
}

// wantBeepOnFlash checks that the first loud sample comes with the first bright frame.
func wantBeepOnFlash(t *testing.T, path string, flash int) {
	t.Helper()
	times, pixels := frameTimes(t, path), played(t, path)
	if bright := slices.IndexFunc(slices.Collect(slices.Chunk(pixels, len(pixels)/len(times))), func(f []byte) bool { return f[0] > 128 }); bright != flash {
		t.Fatalf("the flash is in frame %d, want %d", bright, flash)
	}
	sound := output(t, ffmpeg.FFmpeg, "-copyts -i "+path+" -af aresample=48000:async=1:first_pts=0 -ac 1 -f s16le -")
	loud := slices.IndexFunc(slices.Collect(slices.Chunk(sound, 2)), func(b []byte) bool { return int16(binary.LittleEndian.Uint16(b)) > 8000 })
	within := 0.003
	if strings.HasSuffix(path, ".webm") {
		within += 0.0065 // Opus's delay, for which ffmpeg 5's muxer does not allow
	}
	if beep := float64(loud) / 48000; math.Abs(beep-times[flash]) > within {
		t.Errorf("the beep is at %g and the flash at %g", beep, times[flash])
	}
}

func TestFramesAndSoundKeepTheirTimes(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	for name, c := range map[string]struct {
		timing string
		flash  float64
	}{
		"steady": {"null", 2 * 1001.0 / 30000},
		"uneven": {"settb=1/1000,setpts=N*33+floor(N/2)*134 -fps_mode passthrough -enc_time_base:v 1/1000", 0.2},
	} {
		clip := name + ".mp4"
		output(t, ffmpeg.FFmpeg, fmt.Sprintf("-f lavfi -i color=s=32x32:r=30000/1001 -f lavfi -i aevalsrc='0.8*sin(6000*t)*gte(t,%g)':s=48000:d=%g "+
			"-vf trim=end_frame=4,negate=enable='eq(n,2)',%s -bf 0 %s", c.flash, c.flash+0.06, c.timing, clip))
		want := frameTimes(t, clip)
		for _, out := range []struct {
			ending string
			first  int
			within float64 // Matroska counts in milliseconds
		}{{".mp4", 0, 2e-6}, {".mp4", 1, 2e-6}, {".mov", 1, 2e-6}, {".mkv", 0, 6e-4}, {".webm", 0, 6e-4}} {
			path := fmt.Sprint(name, out.first, out.ending)
			t.Run(path, func(t *testing.T) {
				glview(t, exitDone, "render", clip, "--frames", fmt.Sprint(out.first, ":"), "-o", path)
				if got := frameTimes(t, path); !slices.EqualFunc(got, want[out.first:], func(g, w float64) bool { return math.Abs(g+want[out.first]-w) < out.within }) {
					t.Fatalf("frames at %v, from %v", got, want)
				}
				wantBeepOnFlash(t, path, 2-out.first)
			})
		}
		packets := func(path string) []byte { return output(t, ffmpeg.FFmpeg, "-i "+path+" -vn -c copy -f adts -") }
		if !bytes.Equal(packets(clip), packets(name+"0.mp4")) {
			t.Errorf("the sound of %s was not copied", clip)
		}
	}
}

func TestSoundFollowsTrimsAndLateStarts(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	// The sound starts 0.4 s before the first frame, and the flash is 0.2 s after it.
	output(t, ffmpeg.FFmpeg, "-itsoffset 0.4 -f lavfi -i color=s=32x32:r=25:d=0.4,negate=enable='eq(n,5)' "+
		"-f lavfi -i aevalsrc='0.8*sin(6000*t)*gte(t,0.6)':s=48000:d=0.8 -fps_mode passthrough -c:a flac clip.mkv")
	for layer, flash := range map[string]int{"clip.mkv": 5, "{image: clip.mkv, trim: [0.08, 0.32], from: 0.4}": 13} {
		glview(t, exitDone, "render", "{color: black}", layer, "-o", "a.mp4")
		wantBeepOnFlash(t, "a.mp4", flash)
	}
}

func TestAnOddSizePlays(t *testing.T) {
	t.Chdir(t.TempDir())
	_, notes := glview(t, exitDone, "render", "{color: yellow}", "--size", "641x481", "-o", "odd.mp4")
	wantIn(t, notes, "641×481 became 642×482")
	wantIn(t, videoTags(t, "odd.mp4"), "width=642", "height=482", "pix_fmt=yuv420p")
	wantNear(t, played(t, "odd.mp4")[4*(642*482-1):], yellow)
}

func TestAlphaInVideo(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	const fading = "{color: yellow, opacity: {0: 1, 0.1: 0.4}}" // the first frame is solid
	for _, path := range []string{"a.mov", "a.webm"} {
		glview(t, exitDone, "render", fading, "--size", "33x17", "-o", path)
		pixels := played(t, path)
		wantNear(t, pixels, yellow)
		wantNear(t, pixels[3*4*33*17:], color.NRGBA{255, 255, 0, 102})
	}
	_, message := glview(t, exitError, "render", fading, "--size", "32x32", "-o", "a.mp4")
	wantIn(t, message, "H.264", ".mov", ".webm", ".png", "background")

	glview(t, exitDone, "render", fading, "--size", "32x32", "--matte", "-o", "a.mp4")
	wantNear(t, played(t, "a.mp4")[3*4*32*32:], color.NRGBA{102, 102, 102, 255})
}

func TestAFailedEncoderKeepsTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const path = "-take:1 100%.mp4" // only a name, whatever it might mean to ffmpeg
	args := []string{"render", "{color: blue}", "--size", "32x32", "--output=" + path}
	glview(t, exitDone, args...)
	old, err := os.ReadFile(path)
	must(t, err)
	_, message := glview(t, exitError, append(args, "--ffmpeg-args", "-c:v nonesuch")...)
	wantIn(t, message, path, "nonesuch")
	files, _ := os.ReadDir(".")
	if now, _ := os.ReadFile(path); len(old) == 0 || !bytes.Equal(now, old) || len(files) != 1 {
		t.Errorf("%d bytes became %d, in a folder of %v", len(old), len(now), files)
	}
}
