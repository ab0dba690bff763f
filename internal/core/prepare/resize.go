package prepare

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// weightBits is the precision of a filter tap. With 16-bit samples and a
// filter that overshoots by a quarter twice, sums still fit 31 bits.
const weightBits = 14

// A Weigher adds one row of texels, times a weight, to running totals: see
// [pixel.Weigh]. It is most of the work of shrinking, so a renderer may bring its own.
type Weigher func(totals []int32, texels []color.NRGBA, weight int32)

// Resize resamples the picture whose rows come from row. It shrinks with a
// Catmull-Rom filter as wide as the shrinking needs, and enlarges linearly.
// Colours are weighted by alpha, so clear texels leave no fringe.
func Resize(from, to image.Point, row RowFunc) *scene.Picture {
	return resize(from, to, row, pixel.Weigh)
}

func resize(from, to image.Point, row RowFunc, weigh Weigher) *scene.Picture {
	if from == to {
		return Build(to, row)
	}
	across, down := filters(from.X, to.X), filters(from.Y, to.Y)
	img, dst := raster.New(to)
	// Neighbouring bands both read the rows between them; tall bands keep that small.
	const bandHeight = 48
	parallel.Each((to.Y+bandHeight-1)/bandHeight, func(band int) {
		y0, y1 := band*bandHeight, min((band+1)*bandHeight, to.Y)
		resizeBand(dst.Sub(image.Rect(0, y0, to.X, y1)), across, down[y0:y1], from.X, row, weigh)
	})
	return scene.Adopt(img)
}

// resizeBand makes each row from the source rows round it, and then narrows it.
func resizeBand(dst raster.Grid, across, down []filter, width int, row RowFunc, weigh Weigher) {
	kept := 0
	for _, f := range down {
		kept = max(kept, len(f.weights))
	}
	ring, totals, wide := make([]color.NRGBA, kept*width), make([]int32, 4*width), make([]sum, width)
	next := down[0].first // the source row to read
	for y, f := range down {
		clear(totals)
		for i, weight := range f.weights {
			texels := ring[(f.first+i)%kept*width:][:width]
			if f.first+i >= next {
				row(texels, f.first+i)
				next = f.first + i + 1
			}
			weigh(totals, texels, int32(weight))
		}
		r, g, b, a := totals[:width], totals[width:][:width], totals[2*width:][:width], totals[3*width:][:width]
		for x := range wide {
			wide[x] = sum{rounded(int64(r[x])) + rounded(int64(g[x]))<<32, rounded(int64(b[x])) + rounded(int64(a[x]))<<32}
		}
		out := dst.Row(y)
		for x, f := range across {
			var total sum
			for i, s := range wide[f.first:][:len(f.weights)] {
				total = sum{total.rg + s.rg*f.weights[i], total.ba + s.ba*f.weights[i]}
			}
			out[x] = total.straight()
		}
	}
}

// A sum holds two signed channels in each word, which halves the multiplies.
type sum struct{ rg, ba int64 }

// rounded divides out the weights.
func rounded(total int64) int64 { return (total + 1<<(weightBits-1)) >> weightBits }

// halves undoes the borrow that a negative low half takes from the high one.
func halves(pair int64) (low, high int64) {
	low = int64(int32(pair))
	return rounded(low), rounded((pair - low) >> 32)
}

func (s sum) straight() color.NRGBA {
	r, g := halves(s.rg)
	b, a := halves(s.ba)
	alpha := uint8(pixel.Div255(uint32(min(max(a, 0), 255*255))))
	switch {
	case alpha == 0:
		return color.NRGBA{}
	case a == 255*255: // the same as below, but a constant divides faster
		channel := func(v int64) uint8 { return uint8(pixel.Div255(uint32(min(max(v, 0), a)))) }
		return color.NRGBA{R: channel(r), G: channel(g), B: channel(b), A: 255}
	}
	channel := func(v int64) uint8 { return uint8((255*uint32(min(max(v, 0), a)) + uint32(a)/2) / uint32(a)) }
	return color.NRGBA{R: channel(r), G: channel(g), B: channel(b), A: alpha}
}

// A filter gives one output texel from the inputs that start at first.
type filter struct {
	first   int
	weights []int64 // they add up to exactly 1<<weightBits
}

func filters(from, to int) []filter {
	ratio := float64(from) / float64(to)
	curve, stretch, radius := tent, 1.0, 1.0
	if from > to {
		curve, stretch, radius = catmullRom, ratio, ratio+ratio
	}
	all := make([]filter, to)
	var running []float64
	for i := range all {
		centre := exact.Mul(float64(i)+0.5, ratio) - 0.5
		first, end := max(int(math.Floor(centre-radius))+1, 0), min(int(math.Ceil(centre+radius)), from)
		total := 0.0
		running = running[:0]
		for x := first; x < end; x++ {
			total += curve(math.Abs(float64(x)-centre) / stretch)
			running = append(running, total)
		}
		// Rounding the running total, not each weight, keeps a flat colour flat.
		weights, given := make([]int64, len(running)), int64(0)
		for x, sofar := range running {
			weights[x] = int64(exact.Round(exact.Mul(sofar/total, 1<<weightBits))) - given
			given += weights[x]
		}
		all[i] = filter{first, weights}
	}
	return all
}

func tent(d float64) float64 { return 1 - d }

func catmullRom(d float64) float64 {
	if d < 1 {
		return exact.Mul(exact.Mul(d, d), exact.Mul(1.5, d)-2.5) + 1
	}
	return exact.Mul(exact.Mul(d-2, d-2), exact.Mul(-0.5, d-1))
}
