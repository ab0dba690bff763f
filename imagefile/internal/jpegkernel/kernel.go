// Package jpegkernel holds JPEG's arithmetic: the cosine transforms, the colour
// matrices, and the resampling of chroma. Each kernel has a Go form, which defines
// its result for every input, and forms in AVX2 and NEON from internal/core/kernel/gen.
package jpegkernel

import (
	"image/color"

	"example.com/glview/internal/base/raster"
)

// A Set is the kernels in one instruction set.
type Set struct {
	// Inverse transforms src[0], src[every] and so on into squares of samples,
	// which start step bytes apart in dst.
	Inverse func(dst []byte, stride, step int, src []Block, every int, divisors *Block)

	// Widen makes two samples of each, three parts from the nearest to one from
	// the next, both across and down. The rows have a spare sample at each end.
	// Bias is added to the sixteenths of the even and the odd samples.
	Widen func(dst, near, far []byte, bias [2]uint16)

	// Halve averages squares of four samples.
	Halve func(dst, upper, lower []byte)

	// ToRGB applies JFIF's matrix.
	ToRGB func(dst []color.NRGBA, y, cb, cr []byte)

	// Forward makes a unit of the top-left [UnitSide] pixels each way of src.
	Forward func(u *Unit, src raster.Grid, q *Quantiser)
}

// Fastest is the best set that this processor can run.
var Fastest = fastest()

func portable() Set {
	return Set{Inverse: inverse, Widen: widen, Halve: halve, ToRGB: toRGB, Forward: forward}
}

// zigzag lists a block's places from low frequency to high, by walking its
// diagonals up and down by turns. Place says where a frequency is stored.
func zigzag(place func(across, down int) int) (order [64]uint8) {
	n := 0
	for sum := range 15 {
		for i := max(0, sum-7); i <= min(sum, 7); i++ {
			across, down := i, sum-i
			if sum%2 == 1 {
				across, down = down, across
			}
			order[n] = uint8(place(across, down))
			n++
		}
	}
	return order
}
