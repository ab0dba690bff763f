package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

const testRate = 48000

// record writes a second of grey video with a sound track for each aevalsrc description.
func record(t *testing.T, outputArgs string, tracks ...string) {
	t.Helper()
	inputs, maps := "-f lavfi -i color=gray:s=16x16:r=10:d=1", " -map 0"
	for i, track := range tracks {
		inputs += " -f lavfi -i aevalsrc=" + track
		maps += fmt.Sprint(" -map ", i+1)
	}
	output(t, ffmpeg.FFmpeg, inputs+maps+" "+outputArgs)
}

// beep is an expression for a tone of a tenth of a second.
func beep(at float64) string { return fmt.Sprintf("'between(t,%g,%g)*0.5*sin(6283*t)'", at, at+0.1) }

// heard returns one channel of a track, placed by its timestamps.
func heard(t *testing.T, path string, track, channel int) []float32 {
	t.Helper()
	data := output(t, ffmpeg.FFmpeg, fmt.Sprintf("-copyts -i %s -map 0:a:%d -af aresample=%d:async=1:first_pts=0,pan=mono|c0=c%d -f f32le -",
		path, track, testRate, channel))
	samples := make([]float32, len(data)/4)
	must(t, binary.Read(bytes.NewReader(data), binary.LittleEndian, samples))
	return samples
}

func wantBeeps(t *testing.T, samples []float32, want ...float64) {
	t.Helper()
	var got []float64
	lastLoud := -testRate
	for i, sample := range samples {
		if sample < 0.2 {
			continue
		}
		if i-lastLoud > testRate/20 {
			got = append(got, float64(i)/testRate)
		}
		lastLoud = i
	}
	if !slices.EqualFunc(got, want, func(g, w float64) bool { return math.Abs(g-w) < 0.008 }) { // Opus in WebM may be 6.5 ms early
		t.Errorf("beeps at %.4f, want %v", got, want)
	}
}

func soundPackets(t *testing.T, path string, track int) string {
	t.Helper()
	return string(output(t, ffmpeg.FFmpeg, fmt.Sprintf("-i %s -map 0:a:%d -c copy -f md5 -", path, track)))
}

func TestEveryClipAndAudioLayerIsHeard(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "a.mp4", beep(0.2)+":d=1")
	record(t, "-c:a libopus b.webm", beep(0.5)+"|0:d=1:s=48000")
	record(t, "silent.mp4")
	record(t, "long.mp4", beep(1.5)+":d=2")
	record(t, "-vn tune.mp3", beep(0.1)+":d=0.4")
	for _, c := range []struct {
		args  string
		beeps []float64
	}{
		{"a.mp4 {image:_b.webm,from:_1}", []float64{0.2, 1.5}},
		{"a.mp4 {image:_b.webm,from:_1} --frames 12:", []float64{0.3}},
		{"a.mp4 {image:_b.webm,sound:_false}", []float64{0.2}},
		{"silent.mp4 b.webm", []float64{0.5}},
		{"{image:_b.webm,trim:_[0.4,0.8],loop:_true,until:_1.2}", []float64{0.1, 0.5, 0.9}},
		{"silent.mp4 {audio:_tune.mp3,loop:_true}", []float64{0.1, 0.5, 0.9}},
		{"silent.mp4 {audio:_tune.mp3,from:_1.5,trim:_[0.05,9]}", []float64{1.55}},
		{"silent.mp4 {audio:_tune.mp3}", []float64{0.1}},
		{"long.mp4", []float64{1.5}},
		{"long.mp4 a.mp4", []float64{0.2, 1.5}},
		{"long.mp4 --frames :5", nil},
	} {
		t.Run(c.args, func(t *testing.T) {
			args := strings.Fields("render -o out.mp4 " + c.args)
			for i := range args {
				args[i] = strings.ReplaceAll(args[i], "_", " ")
			}
			glview(t, exitDone, args...)
			wantBeeps(t, heard(t, "out.mp4", 0, 0), c.beeps...)
		})
	}
}

func TestSoundStaysInStepAcrossGaps(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-c:a pcm_s16le gap.mkv", beep(0.7)+":s=48000:n=960:d=1,aselect='not(eq(n,9))'")
	record(t, "gap.mp4", beep(0.7)+":s=48000:n=1024:d=1,aselect='not(eq(n,9))'")
	for _, clip := range []string{"gap.mkv", "gap.mp4"} {
		for _, path := range []string{"a.mp4", "a.mov", "a.mkv", "a.webm"} {
			glview(t, exitDone, "render", clip, "-o", path)
			wantBeeps(t, heard(t, path, 0, 0), 0.7)
		}
	}
}

// One join starts the clock again. After the other come more channels, at another rate.
func TestSoundOfJoinedBroadcasts(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-c:v libx264 -c:a mp2 a.ts", beep(0.3)+":s=48000:d=0.98")
	first, err := os.ReadFile("a.ts")
	must(t, err)
	must(t, os.WriteFile("twice.ts", slices.Repeat(first, 2), 0o600))
	glview(t, exitDone, "render", "twice.ts", "-o", "twice.mov")
	wantBeeps(t, heard(t, "twice.mov", 0, 0), 0.3, 1.284)

	record(t, "-c:v libx264 -c:a mp2 -output_ts_offset 1.2 b.ts", beep(0.3)+"|0:s=44100:d=1")
	second, err := os.ReadFile("b.ts")
	must(t, err)
	must(t, os.WriteFile("both.ts", slices.Concat(first, second), 0o600))
	times := frameTimes(t, "both.ts")
	glview(t, exitDone, "render", "both.ts", "-o", "both.mov")
	wantBeeps(t, heard(t, "both.mov", 0, 0), 0.3, times[10]-times[0]+0.3)
}

func TestTracksAreMixedOrCarriedOver(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-c:a pcm_s16le camera.mov", beep(0.2)+":d=1", beep(0.6)+":d=1")
	glview(t, exitDone, "render", "camera.mov", "-o", "a.mp4")
	wantBeeps(t, heard(t, "a.mp4", 0, 0), 0.2)
	wantBeeps(t, heard(t, "a.mp4", 0, 1), 0.6)

	record(t, "-metadata:s:a:0 language=eng -metadata:s:a:1 language=fra film.mp4", beep(0.2)+":d=1", beep(0.6)+":d=1")
	glview(t, exitDone, "render", "film.mp4", "-o", "whole.mp4")
	for track := range 2 {
		if soundPackets(t, "whole.mp4", track) != soundPackets(t, "film.mp4", track) {
			t.Errorf("track %d was not copied", track)
		}
	}
	glview(t, exitDone, "render", "{image: film.mp4, trim: [0.1, 1]}", "{audio: a.mp4, from: 1, until: 1.5}", "-o", "cut.mkv")
	wantBeeps(t, heard(t, "cut.mkv", 0, 0), 0.1, 1.2)
	wantBeeps(t, heard(t, "cut.mkv", 1, 0), 0.5, 1.2)
	wantIn(t, videoTags(t, "whole.mp4"), "language=eng", "language=fra")
	wantIn(t, videoTags(t, "cut.mkv"), "language=eng", "language=fra")
}

func TestSurroundGoesIntoEveryContainer(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-c:a ac3 side.mkv", "0|0|"+beep(0.2)+"|0|0|"+beep(0.6)+":c=5.1(side):s=48000:d=1")
	record(t, "-c:a flac eight.mkv", "0|0|"+beep(0.2)+"|0|0|"+beep(0.6)+"|0|0:c=7.1:d=1")
	for clip, channels := range map[string]int{"side.mkv": 6, "eight.mkv": 8} {
		for _, path := range []string{"a.mp4", "a.mov", "a.mkv", "a.webm"} {
			t.Run(clip+" to "+path, func(t *testing.T) {
				glview(t, exitDone, "render", "{image: "+clip+", trim: [0.1, 1]}", "-o", path)
				wantIn(t, videoTags(t, path), fmt.Sprint("channels=", channels))
				wantBeeps(t, heard(t, path, 0, 2), 0.1)
				wantBeeps(t, heard(t, path, 0, 5), 0.5)
			})
		}
	}
}

func TestDamagedSoundIsNotFatal(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-bsf:a noise=amount='2*eq(n\\,9)' a.mp4", "'0.01*sin(999*t)+'"+beep(0.7)+":d=1")
	for _, path := range []string{"copied.mp4", "decoded.webm"} {
		glview(t, exitDone, "render", "a.mp4", "-o", path)
	}
	wantBeeps(t, heard(t, "decoded.webm", 0, 0), 0.7)
}

func TestSoundIsStoredBesideItsFrames(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-vn talk.wav", "0:s=8000:d=40")
	glview(t, exitDone, "render", "{color: red}", "talk.wav", "--size", "16x16", "--fps", "0.2", "-o", "a.mkv")
	kinds := strings.Fields(string(output(t, ffmpeg.FFprobe, "-show_entries packet=codec_type -of default=nw=1:nk=1 a.mkv")))
	if first := slices.Index(kinds, "video"); first < 0 || first > 2 {
		t.Errorf("the first frame is packet %d of %d", first, len(kinds))
	}
}

func TestTheFPSFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	const fade = "{fps: 50, background: {0: red, 1: blue}}"
	if pixels, _ := glview(t, exitDone, "render", fade, "--size", "1x1", "--fps", "8/2", "-o", "-"); len(pixels) != 4*5 {
		t.Errorf("got %d bytes, want five frames", len(pixels))
	}
	_, message := glview(t, exitError, "render", fade, "--fps", "0", "-o", "a.gif")
	wantIn(t, message, "--fps", "30000/1001")
}
