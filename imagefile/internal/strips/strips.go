// Package strips encodes a picture in horizontal strips, on all cores. Where
// it cuts depends on the picture's size alone, so a file has the same bytes
// however many cores made it.
package strips

import (
	"runtime"
	"sync"
)

// Tile is the side of JPEG's largest blocks.
const Tile = 16

// Height returns the rows in each strip of a picture this wide. It is a whole
// number of tiles.
func Height(width int) int {
	const pixels = 1 << 17
	return (pixels/(Tile*width) + 1) * Tile
}

// An Encoder encodes the rows [y0, y1). What it returns need only last until
// it is called again, so it may keep and reuse its buffers.
type Encoder[T any] func(y0, y1 int) (T, error)

// Encode passes each encoded strip of this height to write, from the top down, and
// stops at the first error. Only about one strip a core is in memory at a time.
func Encode[T any](rows, height int, newEncoder func() Encoder[T], write func(T) error) error {
	type result struct {
		strip T
		err   error
	}
	type slot struct {
		encode Encoder[T]
		done   chan result
	}
	count := (rows + height - 1) / height

	// The spare slots keep the cores busy while a strip waits to be written.
	slots := make([]slot, min(count, runtime.GOMAXPROCS(0)+2))
	var running sync.WaitGroup
	defer running.Wait()
	start := func(i int) {
		s := slots[i%len(slots)]
		running.Go(func() {
			strip, err := s.encode(i*height, min((i+1)*height, rows))
			s.done <- result{strip, err}
		})
	}
	for i := range slots {
		slots[i] = slot{newEncoder(), make(chan result, 1)}
		start(i)
	}
	for i := range count {
		r := <-slots[i%len(slots)].done
		if r.err != nil {
			return r.err
		}
		if err := write(r.strip); err != nil {
			return err
		}
		if next := i + len(slots); next < count {
			start(next)
		}
	}
	return nil
}
