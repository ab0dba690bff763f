package ffmpeg

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func start(ctx context.Context, t *testing.T, args string) *Process {
	p, err := FFmpeg.Start(ctx, strings.Fields(args)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Kill)
	return p
}

const rawInput = "-f rawvideo -pix_fmt gray -s 2x2 -i pipe:0 "

func TestBytesGoThrough(t *testing.T) {
	p := start(t.Context(), t, rawInput+"-vf hflip -f rawvideo pipe:1")
	if _, err := p.Write([]byte{1, 2, 3, 4}); err != nil {
		t.Fatal(err)
	}
	p.stdin.Close()
	got, _ := io.ReadAll(p)
	if err := p.Wait(); err != nil || !bytes.Equal(got, []byte{2, 1, 4, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAWriterLearnsTheReason(t *testing.T) {
	_, err := start(t.Context(), t, rawInput+"-c:v nonesuch -f null -").Write(make([]byte, 16<<20))
	if failure, ok := errors.AsType[*Error](err); !ok || !strings.Contains(failure.Reason, "nonesuch") {
		t.Errorf("got %v", err)
	}
}

func TestCancellingKills(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := start(ctx, t, "-f lavfi -i color -f rawvideo pipe:1")
	cancel()
	if err := p.Wait(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAMissingProgramIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := FFprobe.Output(t.Context()); !errors.Is(err, ErrMissing) || !strings.Contains(err.Error(), "ffprobe") {
		t.Errorf("got %v", err)
	}
}

func TestReasonsLeaveOutTheFileName(t *testing.T) {
	_, err := FFprobe.Output(t.Context(), Input(filepath.Join(t.TempDir(), "absent"))...)
	if err == nil || err.Error() != "ffprobe failed: No such file or directory" {
		t.Errorf("got %v", err)
	}
}

func TestAReasonIsTheEndOfTheLog(t *testing.T) {
	var log tail
	_, _ = log.Write([]byte(strings.Repeat("noise\n", tailBytes) + "[h264 @ 0x55d0] first.\nsecond\n    Last message repeated 2 times\nsecond\nthird\n"))
	if got := log.reason(nil, ""); got != "first; second; third" || len(log.text) > tailBytes {
		t.Errorf("got %q from %d bytes", got, len(log.text))
	}
}

func TestAReasonIsTheCauseAndNotItsEffects(t *testing.T) {
	const effects = "Error reinitializing filters!\nFailed to inject frame into filter network: No such file\nError while processing the decoded data for stream #0:0\n"
	if got := (&tail{[]byte("Unable to open lost.srt\n" + effects)}).reason(nil, ""); got != "Unable to open lost.srt" {
		t.Errorf("got %q", got)
	}
	if got := (&tail{[]byte(effects)}).reason(nil, ""); !strings.Contains(got, "No such file") {
		t.Errorf("with no cause, got %q", got)
	}
}
