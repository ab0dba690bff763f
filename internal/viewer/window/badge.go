//go:build cgo && !headless

package window

import (
	"image"
	"time"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

const (
	noticeable = 300 * time.Millisecond // quicker work gets no badge
	badgeTick  = 100 * time.Millisecond
)

// A badge says that slow work is under way. The window draws it, since the viewer
// may be the one at work.
type badge struct {
	screen ui.Screen
	shown  bool
}

// frame returns nil while there is nothing to say. Once shown, a badge stays
// until the work lets up, so that it does not blink from one frame to the next.
func (b *badge) frame(busy viewer.Busy, scale float64, now time.Time) *scene.Frame {
	const width, height, dots, step = 420, 32, 3, 10
	if b.shown = busy.Words != "" && (b.shown || busy.Age >= noticeable); !b.shown {
		return nil
	}
	s := &b.screen
	a := s.Begin(image.Pt(int(exact.Mul(width, scale)), int(exact.Mul(height, scale))), scale)
	a = a.Centre(min(s.Width(busy.Words, ui.Body)+dots*step+2*ui.Margin+6, a.Dx()), a.Dy())
	s.Round(a, height/2, ui.Track)
	s.Round(a.Pad(1, 1), height/2-1, ui.Well)
	a = a.Pad(ui.Margin, 0)
	lit := int(now.UnixNano() / int64(2*badgeTick) % dots)
	for dot := range dots {
		s.Round(a.Left(step).Centre(6, 6), 3, ui.Pick(dot == lit, ui.Accent, ui.Track))
	}
	a.Left(6)
	s.Text(a, busy.Words, ui.Body, ui.Bright, ui.Start)
	return s.End()
}
