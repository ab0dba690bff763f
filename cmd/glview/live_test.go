//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/glview/internal/media/ffmpeg"
)

// fifo returns a named pipe that is given some bytes.
func fifo(t *testing.T, data []byte) string {
	t.Helper()
	return fifoFrom(t, func(w io.Writer) { _, _ = w.Write(data) }) // the reader may want only some
}

func fifoFrom(t *testing.T, write func(io.Writer)) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	go func() {
		if pipe, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
			defer pipe.Close()
			write(pipe)
		}
	}()
	return path
}

// made returns what ffmpeg writes, given all its arguments but the output's name.
func made(t *testing.T, line string) []byte {
	t.Helper()
	return output(t, ffmpeg.FFmpeg, line+" -")
}

func streamed(t *testing.T, args ...string) string {
	t.Helper()
	out, _ := glview(t, exitDone, append(append([]string{"render"}, args...), "-o", "-")...)
	return out
}

const (
	pattern      = "-f lavfi -i testsrc2=s=64x36:r=10:d=1 "
	patternBytes = 4 * 64 * 36
)

func TestAPipeGivesTheFramesThatItsFileDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	streams := []string{
		"-f yuv4mpegpipe",
		"-c:v libx264 -f matroska",
		"-pix_fmt yuv422p -color_range pc -f yuv4mpegpipe",
		"-pix_fmt yuv444p -f yuv4mpegpipe",
		"-vf scale=63:35 -chroma_sample_location left -f yuv4mpegpipe",
		"-vf setsar=2 -f yuv4mpegpipe",
		"-vf setfield=tff -f yuv4mpegpipe",
		"-pix_fmt yuv420p10le -strict -1 -f yuv4mpegpipe",
		"-c:v libx264 -colorspace bt709 -f mpegts",
		"-c:v rawvideo -pix_fmt bgra -f nut",
		"-vf scale=4:4 -c:v rawvideo -f nut",
		"-c:v libx264 -movflags frag_keyframe+empty_moov -f mp4",
	}
	if testing.Short() {
		streams = streams[:2]
	}
	for _, stream := range streams {
		data := made(t, "-f lavfi -i testsrc2=s=64x36:r=30:d=0.3 "+stream)
		must(t, os.WriteFile("same.mkv", data, 0o600))
		title := "{text: Hi, font_size: 12, opacity: {0: 0, 0.2: 1}}"
		if got, want := streamed(t, fifo(t, data), title), streamed(t, "same.mkv", title); got != want {
			t.Errorf("%s: the pipe gave %d bytes, which differ from the file's %d", stream, len(got), len(want))
		}
	}
}

func TestABroadcastMayBeJoinedMidway(t *testing.T) {
	skipManyEncodes(t)
	const packet = 188
	data := made(t, "-f lavfi -i testsrc2=s=64x36:r=10:d=6 -c:v libx264 -g 30 -sc_threshold 0 -f mpegts")
	whole := streamed(t, fifo(t, data))
	if got := streamed(t, fifo(t, data[20*packet:])); got != whole[30*patternBytes:] {
		t.Errorf("got %d frames, not the 30 from the second key frame on", len(got)/patternBytes)
	}
}

func TestAClipLoopsByTheStreamsTime(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	output(t, ffmpeg.FFmpeg, "-f lavfi -i testsrc2=s=64x36:r=10:d=0.4 loop.mp4")
	lap := streamed(t, "loop.mp4")
	if got := streamed(t, fifo(t, made(t, pattern+"-f yuv4mpegpipe")), "{image: loop.mp4, loop: true}"); got != (lap + lap + lap)[:10*patternBytes] {
		t.Errorf("the %d frames are not the clip's, round and round", len(got)/patternBytes)
	}
}

func TestUnevenFramesKeepTheirTimes(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	data := made(t, pattern+"-vf settb=1/1000,setpts=N*N*20 -fps_mode passthrough -enc_time_base 1/1000 -c:v ffv1 -f matroska")
	glview(t, exitDone, "render", fifo(t, data), "-o", "out.mp4")
	var want strings.Builder
	for n := range 10 {
		fmt.Fprintf(&want, "%f", float64(n*n)*0.02)
	}
	times := output(t, ffmpeg.FFprobe, "-show_entries frame=pts_time -of default=nw=1:nk=1 out.mp4")
	if got := strings.ReplaceAll(string(times), "\n", ""); got != want.String() {
		t.Errorf("the times are %s", times)
	}
	if got := len(streamed(t, fifo(t, data), "--fps", "5")) / patternBytes; got != 9 {
		t.Errorf("1.72 seconds at 5 a second are %d frames", got)
	}
}

func TestPipedPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, codec := range []string{"png", "mjpeg"} {
		one := made(t, pattern+"-frames:v 1 -f image2pipe -c:v "+codec)
		must(t, os.WriteFile("one.pic", one, 0o600))
		if streamed(t, fifo(t, one)) != streamed(t, "one.pic") {
			t.Errorf("one %s differs from its file", codec)
		}
		if got := len(streamed(t, fifo(t, bytes.Repeat(one, 3)))) / patternBytes; got != 3 {
			t.Errorf("three of %s gave %d frames", codec, got)
		}
	}
}

func TestLiveSoundIsMixedInStep(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	record(t, "-c:v ffv1 -c:a pcm_s16le in.mkv", beep(0.2)+":s=44100:d=1")
	output(t, ffmpeg.FFmpeg, "-f lavfi -i aevalsrc="+beep(0.1)+":d=3 music.wav")
	data, err := os.ReadFile("in.mkv")
	must(t, err)
	music := "{audio: music.wav, from: 0.7}"

	glview(t, exitDone, "render", fifo(t, data), music, "-o", "out.mp4")
	wantBeeps(t, heard(t, "out.mp4", 0, 1), 0.2, 0.8)
	glview(t, exitDone, "render", fifo(t, data), music, "--frames", "1:", "--fps", "10", "-o", "late.mkv")
	wantBeeps(t, heard(t, "late.mkv", 0, 0), 0.1, 0.7)
	for _, args := range [][]string{{fifo(t, data)}, {"in.mkv"}, {fifo(t, data), "--ffmpeg-args", "-preset ultrafast"}} {
		must(t, os.WriteFile("stream.mkv", []byte(streamed(t, append(args, music, "--format", "mkv")...)), 0o600))
		wantBeeps(t, heard(t, "stream.mkv", 0, 0), 0.2, 0.8)
	}
	must(t, os.WriteFile("muted.mkv", []byte(streamed(t, "{sound: false, image: "+fifo(t, data)+"}", music, "--format", "mkv")), 0o600))
	wantBeeps(t, heard(t, "muted.mkv", 0, 0), 0.8)
}

func TestSoundStaysInStepThroughALongStillStretch(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	data := made(t, "-f lavfi -i color=gray:s=16x16:r=10:d=26,select='not(between(t,1,24))' -f lavfi -i aevalsrc="+beep(5)+"+"+beep(25)+":s=8000:d=26"+
		" -fps_mode passthrough -c:v rawvideo -c:a pcm_s16le -f nut")
	must(t, os.WriteFile("out.mkv", []byte(streamed(t, fifo(t, data), "--format", "mkv")), 0o600))
	wantBeeps(t, heard(t, "out.mkv", 0, 0), 5, 25)
}

func TestStreamsKeepTheirColours(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, format := range []string{"y4m", "mkv"} {
		must(t, os.WriteFile("out.bin", []byte(streamed(t, "{color: magenta}", "--size", "32x18", "--format", format)), 0o600))
		wantNear(t, played(t, "out.bin"), magenta)
	}
	half := streamed(t, "{color: '#ff00ff80'}", "--size", "32x18", "--format", "mkv")
	if got := streamed(t, fifo(t, []byte(half)))[3]; got != 0x80 {
		t.Errorf("alpha came back as %d", got)
	}
}

func TestALiveBackgroundFollowsTheShot(t *testing.T) {
	t.Chdir(t.TempDir())
	shot := made(t, "-f lavfi -i color=0x00b140:s=64x36:r=10:d=1,drawbox=20:10:24:26:red:fill -f yuv4mpegpipe")
	must(t, os.WriteFile("shot.y4m", shot, 0o600))
	behind := made(t, "-f lavfi -i color=blue:s=32x18:r=25:d=0.4 -f yuv4mpegpipe")
	for _, front := range []string{"shot.y4m", fifo(t, shot)} {
		out, _ := glview(t, exitDone, "key", front, "--over", fifo(t, behind), "-o", "-")
		if len(out) != 10*patternBytes {
			t.Fatalf("%s gave %d frames", front, len(out)/patternBytes)
		}
		wantNear(t, []byte(out[9*patternBytes:]), blue)
	}
}

func TestBadPipes(t *testing.T) {
	t.Chdir(t.TempDir())
	y4m := made(t, pattern+"-f yuv4mpegpipe")
	for want, data := range map[string]string{
		"nothing came":           "",
		"playlist":               "#EXTM3U\n#EXTINF:1,\nclip.ts\n",
		"neither a picture nor":  strings.Repeat("not a video ", 200),
		"before its first frame": "YUV4MPEG2 W2 H2 F25:1\n",
		"limit":                  "YUV4MPEG2 W99999 H99999 F25:1\nFRAME\n",
		"does not start where":   "YUV4MPEG2 W2 H2 F25:1\nsomething else\n",
	} {
		_, log := glview(t, exitError, "render", fifo(t, []byte(data)), "-o", "out.gif")
		wantIn(t, log, want)
	}
	wantCount(t, "*", 0)

	out, log := glview(t, exitDone, "render", fifo(t, y4m[:len(y4m)-9]), "-o", "-")
	if wantIn(t, log, "middle of a frame"); len(out) != 9*patternBytes {
		t.Errorf("got %d bytes", len(out))
	}
	_, log = glview(t, exitError, "render", "{trim: [1, 2], image: "+fifo(t, y4m)+"}", "-o", "-")
	wantIn(t, log, "cannot be trimmed")
	_, log = glview(t, exitError, "render", "window", "--format", "y4m", "-o", "out.mp4")
	wantIn(t, log, "--format is for -o -")
	_, log = glview(t, exitError, "key", fifo(t, made(t, "-f lavfi -i color=gray:s=64x36:d=0.2 -f yuv4mpegpipe")), "-o", "-")
	wantIn(t, log, "no green or blue screen")
}

func TestARecordingSurvivesAFault(t *testing.T) {
	t.Chdir(t.TempDir())
	_, log := glview(t, exitError, "render", "{opacity: {0.45: 1, 0.5: 0}, image: "+fifo(t, made(t, pattern+"-f yuv4mpegpipe"))+"}", "-o", "out.mp4")
	if wantIn(t, log, "transparency"); len(played(t, "out.mp4")) != 5*patternBytes {
		t.Error("the frames before it are lost")
	}
}
