//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/glview/internal/media/ffmpeg"
)

// mockCamera makes ./video0 a device, and puts an ffmpeg on the PATH that reads
// it as the given input, or else fails as the real one does.
func mockCamera(t *testing.T, input string) {
	t.Helper()
	program, err := exec.LookPath("ffmpeg")
	must(t, err)
	folder := t.TempDir()
	script := fmt.Sprintf(`#!/bin/bash
args=()
while [ $# -gt 0 ]; do
	if [ "$1 $2" = "-f v4l2" ]; then args+=(%s); shift 4; else args+=("$1"); shift; fi
done
exec %q "${args[@]}"
`, input, program)
	must(t, os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(script), 0o700))
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	must(t, os.Symlink(os.DevNull, "video0"))
}

// A slowWriter takes a while over its first frames.
type slowWriter struct{ bytes int }

func (w *slowWriter) Write(b []byte) (int, error) {
	if w.bytes += len(b); w.bytes <= 3*patternBytes {
		time.Sleep(300 * time.Millisecond)
	}
	return len(b), nil
}

func TestACameraDropsFramesAndSaysSo(t *testing.T) {
	skipManyEncodes(t)
	t.Chdir(t.TempDir())
	output(t, ffmpeg.FFmpeg, "-f lavfi -i testsrc2=s=64x36:r=50:d=1 -c:v rawvideo -pix_fmt yuyv422 view.nut")
	mockCamera(t, "-re -stream_loop -1 -i view.nut")
	var out slowWriter
	var log strings.Builder
	if status := run(strings.Fields("render video0 --frames :12 -o -"), &out, &log); status != exitDone || out.bytes != 12*patternBytes {
		t.Fatalf("status %d after %d bytes: %s", status, out.bytes, &log)
	}
	wantIn(t, log.String(), "video0: frames dropped")
}

func TestACameraThatFailsSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	mockCamera(t, "-i missing.avi")
	_, log := glview(t, exitError, "render", "video0", "-o", "out.mp4")
	wantIn(t, log, "video0: the camera gives no pictures", "No such file")
}

func TestCtrlCKeepsTheRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	const frames = 60 // many more than the pipe and the queue hold
	stream := made(t, fmt.Sprintf("-f lavfi -i testsrc2=s=320x240:r=10 -frames:v %d -pix_fmt yuv444p -f yuv4mpegpipe", frames))
	for name, stop := range map[string]syscall.Signal{"out.mp4": syscall.SIGTERM, "out.gif": syscall.SIGINT} {
		taken := make(chan struct{})
		p := start(t, "env", "render", "--size", "64x36", "-o", name, fifoFrom(t, func(w io.Writer) {
			_, _ = w.Write(stream) // a failure shows below
			close(taken)
			<-t.Context().Done()
		}))
		<-taken
		p.signal(t, stop)
		time.Sleep(2 * time.Millisecond)
		_ = p.Process.Signal(stop) // as timeout does, unless it has finished
		p.wantStatus(t, exitDone)
		if got := len(output(t, ffmpeg.FFmpeg, "-i "+name+" -vf fps=10 -pix_fmt rgba -f rawvideo -")) / patternBytes; got < frames/2 {
			t.Errorf("%s has %d frames", name, got)
		}
	}
}

func TestAClosedReaderEndsQuietly(t *testing.T) {
	self, err := os.Executable()
	must(t, err)
	const endless = "ffmpeg -v quiet -f lavfi -i testsrc2=s=64x36 -f yuv4mpegpipe - | "
	for _, line := range []string{
		endless + `"$0" render - -o - --format y4m`,
		endless + `"$0" render - -o - --format mkv --ffmpeg-args "-preset ultrafast"`,
		`"$0" render '{color: {0: red, 9999: blue}}' --size 64x36 -o -`,
	} {
		shell := exec.CommandContext(t.Context(), "bash", "-c", line+` | head -c 9 > /dev/null; echo "${PIPESTATUS[-2]}"`, self)
		shell.Env = append(os.Environ(), asProgram+"=1")
		if out, err := shell.CombinedOutput(); err != nil || string(out) != "0\n" {
			t.Errorf("%s: %v: %s", line, err, out)
		}
	}
}
