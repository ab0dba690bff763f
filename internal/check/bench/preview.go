package bench

import (
	"fmt"
	"image"
	"time"

	"example.com/glview/scene"
)

// A Display shows a picture with a caption, and keeps neither.
type Display interface {
	Show(picture *image.NRGBA, caption string) error
}

// A preview shows a job's frames between laps, so that no time includes it.
type preview struct {
	display Display
	title   string
	due     time.Time
}

// offer shows what the canvas holds, if it is time to.
func (p *preview) offer(canvas scene.Canvas, times samples) error {
	start := time.Now()
	if p.display == nil || start.Before(p.due) {
		return nil
	}
	picture, err := canvas.Read()
	if err != nil {
		return err
	}
	const recent = 15
	ms := milliseconds(max(times[max(len(times)-recent, 0):].median(), time.Nanosecond))
	err = p.display.Show(picture, fmt.Sprintf("%s: %s fps, %s ms", p.title, figure(1000/ms), figure(ms)))
	// However slow the display, it takes at most half of the run.
	p.due = time.Now().Add(max(time.Second/60, time.Since(start)))
	return err
}
