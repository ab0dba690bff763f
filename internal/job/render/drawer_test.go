package render

import (
	"image"
	"strings"
	"testing"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/scene"
)

// A loggingQueue writes s for each Submit and c for each Collect.
type loggingQueue struct {
	scene.Canvas
	calls strings.Builder
}

func (q *loggingQueue) Submit(*scene.Frame, ...image.Rectangle) error { return q.calls.WriteByte('s') }
func (q *loggingQueue) Collect() (*image.NRGBA, error)                { return nil, q.calls.WriteByte('c') }

func TestAQueueIsKeptAFrameAhead(t *testing.T) {
	s, err := scenedoc.Load([]string{"{color: red, opacity: {0: 0, 1: 1}}"}, scenedoc.Options{Size: image.Pt(4, 4)})
	if err != nil {
		t.Fatal(err)
	}
	player, queue := s.Play(), &loggingQueue{}
	defer player.Close()
	d := newDrawer(queue, player, 5, 9)
	for range 4 {
		if _, err := d.next(); err != nil {
			t.Fatal(err)
		}
	}
	if got := queue.calls.String(); got != "sscscscc" {
		t.Errorf("the calls were %s", got)
	}
}
