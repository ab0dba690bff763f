package render

import (
	"context"
	"errors"
	"image"
	"io"
	"os"
	"testing"
	"time"

	"example.com/glview/internal/base/raster"
)

// counting returns frames whose first byte is their number, all on one canvas.
func counting(end int, drawing func(n int)) sequence {
	canvas, _ := raster.New(image.Pt(4, 4))
	return sequence{size: canvas.Rect.Size(), end: end, draw: func(n int) (frame, error) {
		drawing(n)
		canvas.Pix[0] = uint8(n)
		return frame{pixels: canvas, number: n}, nil
	}}
}

// A recorder notes the first byte of each frame, and the buffers that it saw.
type recorder struct {
	rawSink
	got     []uint8
	buffers map[*image.NRGBA]bool
}

func (r *recorder) put(f frame) error {
	r.got, r.buffers[f.pixels] = append(r.got, f.pixels.Pix[0]), true
	return nil
}

func TestFramesArriveInOrderThroughAFewBuffers(t *testing.T) {
	to := &recorder{buffers: map[*image.NRGBA]bool{}}
	if err := counting(200, func(int) {}).writeAll(t.Context(), to, newProgress(io.Discard, 200, "frames")); err != nil {
		t.Fatal(err)
	}
	if len(to.got) != 200 || len(to.buffers) > 3 {
		t.Errorf("%d frames came in %d buffers", len(to.got), len(to.buffers))
	}
	for n, got := range to.got {
		if int(got) != n {
			t.Fatalf("frame %d holds %d", n, got)
		}
	}
}

func TestAnInterruptedGIFLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Output{Path: "a.gif"}.write(ctx, counting(200, func(n int) {
		if n == 9 {
			cancel()
		}
	}), io.Discard)
	if files, _ := os.ReadDir("."); !errors.Is(err, context.Canceled) || len(files) != 0 {
		t.Errorf("got %v, and the files %v", err, files)
	}
}

func TestProgressLine(t *testing.T) {
	const want = "[######                  ] 50/200 frames, 25 a second, 6s left"
	if got := progressLine(50, 200, "frames", 2*time.Second); got != want {
		t.Errorf("got %q", got)
	}
}
