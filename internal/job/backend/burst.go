package backend

import (
	"time"

	"example.com/glview/scene"
)

// A Burster is a canvas that can queue frames on its device.
type Burster interface {
	// DrawBurst draws one or more frames back to back, and waits only for the
	// last. It returns the time that the device's own clock gives them, or zero.
	DrawBurst(frames []*scene.Frame) (busy time.Duration, err error)
}

// BursterOf returns a backend's canvas as a Burster, or nil if it is not one.
func BursterOf(c scene.Canvas) Burster {
	var watch *watchdog
	if w, ok := c.(watchedCanvas); ok {
		c, watch = w.canvas, w.watch
	}
	if b, ok := c.(Burster); ok {
		return watchedBurster{b, watch}
	}
	return nil
}

type watchedBurster struct {
	burster Burster
	watch   *watchdog
}

func (b watchedBurster) DrawBurst(frames []*scene.Frame) (time.Duration, error) {
	return await(b.watch, func() (time.Duration, error) { return b.burster.DrawBurst(frames) })
}

// Settle waits for any work that the backend does in the background to make
// later frames quicker.
func (b *Backend) Settle() error {
	renderer := b.Renderer
	if w, ok := renderer.(watchedRenderer); ok {
		renderer = w.renderer
	}
	if s, ok := renderer.(interface{ Settle() error }); ok {
		return b.watch.do(s.Settle)
	}
	return nil
}
