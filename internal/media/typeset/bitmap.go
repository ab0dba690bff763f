package typeset

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset/fonts"
)

// resample draws a glyph's bitmap over an area, given where its units land. Each
// pixel is the mean of enough samples to take in every texel under it.
func resample(g *fonts.Glyph, toPixels Transform, area image.Rectangle) *image.RGBA {
	out, back, size := image.NewRGBA(area), toPixels.inverse(), g.Bitmap.Rect.Size()
	perX, perY := float64(size.X)/float64(g.Bounds.Dx()), float64(size.Y)/float64(g.Bounds.Dy())
	const mostSamples = 32
	n := int(min(math.Ceil(exact.Mul(back.zoom(), perX)), mostSamples))
	if n < 1 { // it has been squashed to nothing
		return out
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			var sum [4]int
			for i := range n * n {
				u, v := back.Apply(float64(x)+(float64(i%n)+0.5)/float64(n), float64(y)+(float64(i/n)+0.5)/float64(n))
				addSample(&sum, g.Bitmap, exact.Mul(u-float64(g.Bounds.Min.X), perX), exact.Mul(v-float64(g.Bounds.Min.Y), perY))
			}
			total := n * n * weightOne * weightOne
			for c, v := range sum {
				out.Pix[out.PixOffset(x, y)+c] = uint8((v + total/2) / total)
			}
		}
	}
	return out
}

const weightOne = 256

// addSample adds the four texels round a point, each by how near it is.
func addSample(sum *[4]int, bitmap *image.RGBA, x, y float64) {
	u, v := int(math.Floor(exact.Mul(x-0.5, weightOne))), int(math.Floor(exact.Mul(y-0.5, weightOne)))
	across, down := [2]int{weightOne - u&255, u & 255}, [2]int{weightOne - v&255, v & 255}
	for i := range 4 {
		if p := image.Pt(u>>8+i%2, v>>8+i/2); p.In(bitmap.Rect) {
			for c, level := range bitmap.Pix[bitmap.PixOffset(p.X, p.Y):][:4] {
				sum[c] += int(level) * across[i%2] * down[i/2]
			}
		}
	}
}
