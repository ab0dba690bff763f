//go:build unix

package viewer

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"example.com/glview/internal/media/live"
	"example.com/glview/internal/scenedoc"
)

func TestAPipePlaysOnThroughAnEditAndHoldsWhenPaused(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	stream := []byte("YUV4MPEG2 W2 H2 F1:100\n") // slow, so that no load makes a frame late
	for n := range byte(4) {
		stream = append(append(stream, "FRAME\n"...), bytes.Repeat([]byte{100 + n}, 6)...)
	}
	go os.WriteFile(pipe, stream, 0o600) //nolint:errcheck // No frames would show.
	inputs := live.NewInputs()
	t.Cleanup(inputs.Close)
	s := start(t, "", Options{Inputs: []string{pipe}, Load: scenedoc.Options{Live: inputs, Key: "screen"}})
	for range 5 { // four frames and the end, unless they came before it listened
		select {
		case <-s.woken:
		case <-time.After(50 * time.Millisecond):
		}
	}
	want := func(after time.Duration, frame byte, playhead int) {
		t.Helper()
		s.wait(after)
		planes, _ := s.shown.Frame.Layers[0].Picture.YUV()
		if planes == nil || planes.Y[0] != 100+frame || s.work.head.frame != playhead {
			t.Fatalf("want frame %d with the playhead at %d; got %v at %d", frame, playhead, planes, s.work.head.frame)
		}
	}
	want(0, 0, 0)
	want(100*time.Second, 1, 1)

	s.work.togglePlaying()
	want(1000*time.Second, 1, 1)
	s.work.togglePlaying()
	want(0, 1, 1)
	want(100*time.Second, 2, 2)

	s.work.choose(0)
	s.set("opacity", 0.5)
	want(100*time.Second, 3, 2)
}
