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
	inner, watch := unwatched(c)
	if b, ok := inner.(Burster); ok {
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

// Settle waits for any work that a backend's canvas does in the background to
// make later frames quicker.
func Settle(c scene.Canvas) error {
	inner, watch := unwatched(c)
	if s, ok := inner.(interface{ Settle() error }); ok {
		return watch.do(s.Settle)
	}
	return nil
}

func unwatched(c scene.Canvas) (scene.Canvas, *watchdog) {
	if w, ok := c.(watchedCanvas); ok {
		return w.canvas, w.watch
	}
	return c, nil
}
