package prepare

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/exact"
	"example.com/glview/internal/parallel"
	"example.com/glview/internal/pixel"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

// weightBits is the precision of a filter tap. With 16-bit samples and a
// filter that overshoots by a quarter twice, sums still fit 31 bits.
const weightBits = 14

// Resize resamples the picture whose rows come from row. It shrinks with a
// Catmull-Rom filter as wide as the shrinking needs, and enlarges linearly.
// Colours are weighted by alpha, so clear texels leave no fringe.
func Resize(from, to image.Point, row RowFunc) *scene.Picture {
	if from == to {
		return Build(to, row)
	}
	across, down := filters(from.X, to.X), filters(from.Y, to.Y)
	img, dst := raster.New(to)
	// Neighbouring bands both read the rows between them; tall bands keep that small.
	const bandHeight = 64
	parallel.Each((to.Y+bandHeight-1)/bandHeight, func(band int) {
		y0, y1 := band*bandHeight, min((band+1)*bandHeight, to.Y)
		resizeBand(dst.Sub(image.Rect(0, y0, to.X, y1)), across, down[y0:y1], from.X, row)
	})
	return scene.Adopt(img)
}

// resizeBand narrows each source row once and adds it to the rows it bears on.
func resizeBand(dst raster.Grid, across, down []filter, width int, row RowFunc) {
	texels, wide, narrow := make([]color.NRGBA, width), make([]sum, width), make([]sum, len(across))
	totals := make([]sum, len(across)*len(down))
	for y := down[0].first; y < down[len(down)-1].end(); y++ {
		row(texels, y)
		for x, texel := range texels {
			wide[x] = sumOf(pixel.Cover(texel, 255))
		}
		for x, f := range across {
			var total sum
			for i, s := range wide[f.first:][:len(f.weights)] {
				total = total.plus(s, f.weights[i])
			}
			narrow[x] = total.rounded()
		}
		for i, f := range down {
			if y < f.first || y >= f.end() {
				continue
			}
			total, weight := totals[i*len(narrow):][:len(narrow)], f.weights[y-f.first]
			for x, s := range narrow {
				total[x] = total[x].plus(s, weight)
			}
		}
	}
	for y := range down {
		out := dst.Row(y)
		for x, total := range totals[y*len(out):][:len(out)] {
			out[x] = total.rounded().straight()
		}
	}
}

// A sum holds two signed channels in each word, which halves the multiplies.
type sum struct{ rg, ba int64 }

func sumOf(s pixel.Sample) sum { return sum{int64(s.R) + int64(s.G)<<32, int64(s.B) + int64(s.A)<<32} }

func (s sum) plus(t sum, weight int64) sum { return sum{s.rg + t.rg*weight, s.ba + t.ba*weight} }

// halves undoes the borrow that a negative low half takes from the high one.
func halves(pair int64) (low, high int64) {
	low = int64(int32(pair))
	return low, (pair - low) >> 32
}

// rounded divides out the weights.
func (s sum) rounded() sum {
	round := func(pair int64) int64 {
		const half = 1 << (weightBits - 1)
		low, high := halves(pair)
		return (low+half)>>weightBits + (high+half)>>weightBits<<32
	}
	return sum{round(s.rg), round(s.ba)}
}

func (s sum) straight() color.NRGBA {
	r, g := halves(s.rg)
	b, a := halves(s.ba)
	alpha := uint8(pixel.Div255(uint32(min(max(a, 0), 255*255))))
	if alpha == 0 {
		return color.NRGBA{}
	}
	channel := func(v int64) uint8 { return uint8((255*uint32(min(max(v, 0), a)) + uint32(a)/2) / uint32(a)) }
	return color.NRGBA{R: channel(r), G: channel(g), B: channel(b), A: alpha}
}

// A filter gives one output texel from the inputs that start at first.
type filter struct {
	first   int
	weights []int64 // they add up to exactly 1<<weightBits
}

func (f filter) end() int { return f.first + len(f.weights) }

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
