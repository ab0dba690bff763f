//go:build cgo

package gl

import (
	"image"
	"iter"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A load is an estimate of a shader's work, in samples: see [Limits.SamplesPerRun].
type load struct {
	total    int
	perPixel int // at the most
}

// passSamples is what a texel of any pass counts for. The keyer's are the slowest.
const passSamples = 128

// samples returns what a draw with these features counts for at each pixel.
func (f features) samples() int {
	switch {
	case f&isHard != 0:
		return 1
	case f&(isLinear|isBlended) != 0:
		return 8
	}
	return 2
}

// loadOf allows for the pixels round a draw that share its tiles.
func loadOf(f features, size image.Point) load {
	const tile = 16
	return load{(size.X + tile) * (size.Y + tile) * f.samples(), f.samples()}
}

func (l *load) add(other load, times int) {
	l.total += times * other.total
	l.perPixel += times * other.perPixel
}

// bands cuts an area so that no run of a shader is over the limit.
func (r *Renderer) bands(area image.Rectangle, l load) iter.Seq[image.Rectangle] {
	rows, perRow := area.Dy(), l.perPixel*area.Dx()
	if min(l.total, rows*perRow) > r.limits.SamplesPerRun {
		rows = max(r.limits.SamplesPerRun/perRow, 1)
	}
	return func(yield func(image.Rectangle) bool) {
		for y := area.Min.Y; y < area.Max.Y; y += rows {
			r.spend(min(l.total, rows*perRow))
			if !yield(image.Rect(area.Min.X, y, area.Max.X, min(y+rows, area.Max.Y))) {
				return
			}
		}
	}
}

// spend comes before a run, and sends off earlier ones if there are enough:
// the system times what a driver submits, which may be many runs.
func (r *Renderer) spend(samples int) {
	if r.unsent > r.limits.SamplesPerRun-samples {
		gl.Flush()
		r.unsent = 0
	}
	r.unsent += samples
}
