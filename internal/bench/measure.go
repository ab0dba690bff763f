// Package bench times renderers, and checks the pixels of what it timed.
package bench

import (
	"image"
	"image/color"
	"runtime"
	"slices"
	"time"

	"example.com/glview/internal/compare"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

// leastDraws keeps the median meaningful when one draw outlasts the budget.
const leastDraws = 3

// A timing is what one renderer made of one frame.
type timing struct {
	prepare    time.Duration // what the first draws took beyond the median: uploads, run lists, packing
	median     time.Duration // of the draws after the warm-up
	draws      int
	difference *compare.Difference // between the last timed draw and the reference
}

// measure draws f whole, over and over, for about the budget.
func measure(r scene.Renderer, f *scene.Frame, want *image.NRGBA, budget time.Duration) (timing, error) {
	canvas, err := r.NewCanvas(f.Size)
	if err != nil {
		return timing{}, err
	}
	defer canvas.Close()

	first, err := timeDraws(canvas, f, 2, 0) // some work waits until a layer has stayed for a frame
	if err != nil {
		return timing{}, err
	}
	runtime.GC() // or collecting what loading left behind would take a core from the draws
	if _, err := timeDraws(canvas, f, 1, budget/6); err != nil {
		return timing{}, err
	}
	times, err := timeDraws(canvas, f, leastDraws-1, budget)
	if err != nil {
		return timing{}, err
	}

	// The canvas holds the right pixels by now, so a draw that did nothing
	// would pass. Wipe them out before the draw that is checked.
	difference, err := spoil(canvas, want)
	if err != nil {
		return timing{}, err
	}
	last, err := timeDraws(canvas, f, 1, 0)
	if err == nil && difference == nil {
		difference, err = check(canvas, want)
	}
	times = append(times, last...)
	slices.Sort(times)
	median := times[len(times)/2]
	return timing{prepare: max(first[0]+first[1]-2*median, 0), median: median, draws: len(times), difference: difference}, err
}

// timeDraws draws f at least so many times and for at least so long.
func timeDraws(canvas scene.Canvas, f *scene.Frame, count int, span time.Duration) ([]time.Duration, error) {
	var times []time.Duration
	for begun := time.Now(); len(times) < count || time.Since(begun) < span; {
		start := time.Now()
		if err := canvas.Draw(f); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start))
	}
	return times, nil
}

// spoil fills the canvas with a colour that want does not start with, and
// checks that it took.
func spoil(canvas scene.Canvas, want *image.NRGBA) (*compare.Difference, error) {
	corner := raster.View(want).Pix[0]
	blank := scene.Frame{
		Size:       want.Rect.Size(),
		Background: color.NRGBA{R: ^corner.R, G: ^corner.G, B: ^corner.B, A: 0x5a},
	}
	if err := canvas.Draw(&blank); err != nil {
		return nil, err
	}
	spoiled, grid := raster.New(blank.Size)
	raster.Fill(grid.Pix, blank.Background)
	return check(canvas, spoiled)
}

func check(canvas scene.Canvas, want *image.NRGBA) (*compare.Difference, error) {
	got, err := canvas.Read()
	if err != nil {
		return nil, err
	}
	return compare.Pictures(want, got), nil
}
