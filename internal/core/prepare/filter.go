package prepare

import (
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
)

// filterStride returns the words that each filter takes in a table of them.
func filterStride(from, to int) int { return 2 + 4*from/to + 2 }

// resample returns a filter for each of the texels that a row is resized to: the
// first texel that it reads, how many it reads, and their weights, which add up
// to exactly 1<<pixel.FilterBits. Each takes ratio of the row's texels. The first
// begins at start, which is measured from the centre of the row's first.
func resample(from, to int, ratio, start float64) []int32 {
	stride := filterStride(from, to)
	curve, stretch, radius := tent, 1.0, 1.0
	if ratio > 1 {
		curve, stretch, radius = catmullRom, ratio, ratio+ratio
	}
	table := make([]int32, to*stride)
	var running []float64
	for i := range to {
		centre := exact.Mul(float64(i)+0.5, ratio) + start
		first, end := max(int(math.Floor(centre-radius))+1, 0), min(int(math.Ceil(centre+radius)), from)
		total := 0.0
		running = running[:0]
		for x := first; x < end; x++ {
			total += curve(math.Abs(float64(x)-centre) / stretch)
			running = append(running, total)
		}
		filter := table[i*stride:][:stride]
		filter[0], filter[1] = int32(first), int32(end-first)
		shareOut(filter[2:], running, 1<<pixel.FilterBits)
	}
	return table
}

// shareOut turns running totals into weights that add up to whole. Rounding the
// totals, and not each weight, keeps a flat colour flat.
func shareOut(weights []int32, running []float64, whole float64) {
	var given int32
	for i, sofar := range running {
		weights[i] = int32(exact.Round(exact.Mul(sofar/running[len(running)-1], whole))) - given
		given += weights[i]
	}
}

func tent(d float64) float64 { return 1 - d }

func catmullRom(d float64) float64 {
	if d < 1 {
		return exact.Mul(exact.Mul(d, d), exact.Mul(1.5, d)-2.5) + 1
	}
	return exact.Mul(exact.Mul(d-2, d-2), exact.Mul(-0.5, d-1))
}
