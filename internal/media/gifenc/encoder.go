// Package gifenc writes GIF a frame at a time, so that memory does not grow
// with length as it does with image/gif.
//
// A pixel with alpha under 128 becomes clear, and any other solid.
package gifenc

import (
	"image"
	"image/color"
	"io"
	"slices"
	"time"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// Delays are in hundredths of a second.
const (
	tick          = 10 * time.Millisecond
	shortestDelay = 2 // browsers slow shorter ones to 10
	longestDelay  = 60_000
)

// An Encoder writes one GIF.
//
// It runs a frame behind: only the next frame tells how long this one lasts,
// and which of its pixels must be wiped afterwards.
type Encoder struct {
	file   container
	screen *screen

	first, held, next raster.Grid
	start, end        int // of held, in ticks
}

// New returns an Encoder for frames of the given size, which play so many times or, for 0, for ever.
func New(w io.Writer, size image.Point, plays int) *Encoder {
	return &Encoder{file: container{w: w, size: size, plays: plays}, screen: newScreen(size)}
}

// Add shows img from the end of the last frame until a time measured from the
// start of the file, so that rounding errors do not add up. Above 50 frames a
// second, which GIF cannot play, it leaves some out. It keeps nothing of img.
func (e *Encoder) Add(img *image.NRGBA, until time.Duration) error {
	start := max(e.end, e.start+shortestDelay)
	e.end = int(until.Round(tick) / tick)
	if e.held.Pix == nil {
		harden(&e.held, img)
		return nil
	}
	if start >= e.end {
		return nil
	}
	harden(&e.next, img)
	if same(e.held.Pix, e.next.Pix) {
		return nil
	}
	if e.first.Pix == nil {
		e.first = e.held
		e.first.Pix = slices.Clone(e.held.Pix)
		e.file.loops = e.file.plays != 1
	}
	err := e.writeHeld(start-e.start, e.next)
	e.held, e.next, e.start = e.next, e.held, start
	return err
}

// Close writes the last frame, of which there must be one, and ends the file.
func (e *Encoder) Close() error {
	next := e.held
	if e.file.loops {
		next = e.first // not every player wipes the screen before it starts again
	}
	if err := e.writeHeld(max(e.end-e.start, shortestDelay), next); err != nil {
		return err
	}
	return e.file.close()
}

func (e *Encoder) writeHeld(delay int, next raster.Grid) error {
	for ; delay > longestDelay+shortestDelay; delay -= longestDelay {
		if err := e.file.write(e.screen.show(e.held, e.held), longestDelay); err != nil {
			return err
		}
	}
	return e.file.write(e.screen.show(e.held, next), delay)
}

// harden copies img to dst, making each pixel solid or zero.
func harden(dst *raster.Grid, img *image.NRGBA) {
	src := raster.View(img)
	if dst.Pix == nil {
		_, *dst = raster.New(src.Size)
	}
	parallel.Rows(src.Size, func(y int) {
		row := dst.Row(y)
		if copy(row, src.Row(y)); raster.Opaque(row) {
			return
		}
		for x := range row {
			if row[x].A < 128 {
				row[x] = color.NRGBA{}
			} else {
				row[x].A = 255
			}
		}
	})
}
