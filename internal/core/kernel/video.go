package kernel

import (
	"image/color"

	"example.com/glview/internal/core/pixel"
)

// Video is the arguments of the kernels that prepare a video frame. Each does
// one row. Rows whose neighbours are read must have margins to read.
type Video struct {
	// For FromYUV, the luma is in Plane. Each chroma plane is two rows with a
	// margin of one sample, the lower weighing Lower quarters.
	Decoder pixel.YUVDecoder
	Cb, Cr  Rows
	Across  pixel.ChromaAxis
	Lower   int32

	Weight int32

	// For the screen keyer, Src is the picture.
	Keyer           pixel.Keyer
	Plate, Measured Rows
	Ring            [8]int32 // offsets in bytes
	Close           [4]int32 // likewise
	Reach           *[4096]int32
}

// Offset returns the distance in bytes to a neighbour.
func (r Rows) Offset(dx, dy int) int32 { return int32(dy)*r.stride + int32(dx)*r.size }

func (r Rows) pixel(x, y int) color.NRGBA { return Row[color.NRGBA](r.From(x, y), 0, 1)[0] }

func (b *Block) leastAlpha(r Rows, x int) uint8 {
	least := r.pixel(x, 0).A
	for _, offset := range b.Ring {
		least = min(least, r.pixel(x+int(offset/4), 0).A)
	}
	return least
}

func fromYUV(b *Block) {
	dst := b.row(b.Dst, 0)
	for x, luma := range Row[uint8](b.Plane, 0, b.Width) {
		at := int32(x)*b.Across.Step - b.Across.Lag
		mix := func(plane Rows) int32 {
			upper, lower := Row[uint8](plane.From(int(at>>2), 0), 0, 2), Row[uint8](plane.From(int(at>>2), 0), 1, 2)
			return pixel.MixChroma(upper[0], upper[1], lower[0], lower[1], at&3, b.Lower)
		}
		dst[x] = b.Decoder.RGB(luma, mix(b.Cb), mix(b.Cr))
	}
}

func screenMeasure(b *Block) {
	dst := b.row(b.Dst, 0)
	for x, plate := range b.row(b.Plate, 0) {
		var near, far [4]color.NRGBA
		for i, way := range pixel.Cross {
			near[i], far[i] = b.Src.pixel(x+way.X, way.Y), b.Src.pixel(x+2*way.X, 2*way.Y)
		}
		dst[x] = b.Keyer.ScreenMeasure(b.Src.pixel(x, 0), &near, &far, plate)
	}
}

func screenCut(b *Block) {
	dst := b.row(b.Dst, 0)
	for x, plate := range b.row(b.Plate, 0) {
		own := b.Measured.pixel(x, 0)
		around := pixel.Around{Blurred: 4 * int32(own.A), Least: int32(b.leastAlpha(b.Measured, x))}
		for i, way := range pixel.Cross {
			around.Close[i] = int32(b.Measured.pixel(x+int(b.Close[i]/4), 0).A)
			around.Blurred += 3 * int32(b.Measured.pixel(x+way.X, way.Y).A)
		}
		dst[x] = b.Keyer.ScreenCut(own, around, plate, b.Src.pixel(x, 0), b.Reach)
	}
}

func shrink(b *Block) {
	dst := b.row(b.Dst, 0)
	for x, texel := range b.row(b.Src, 0) {
		texel.A = b.leastAlpha(b.Src, x)
		dst[x] = texel
	}
}

func weigh(b *Block) { pixel.Weigh(Row[int32](b.Dst, 0, 4*b.Width), b.row(b.Src, 0), b.Weight) }
