//go:build (amd64 || arm64) && !purego

package jpegkernel

import (
	"image/color"
	"runtime"

	"golang.org/x/sys/cpu"

	"example.com/glview/internal/base/raster"
)

// fastest checks the bounds for the assembly, and leaves the end of a row to Go.
func fastest() Set {
	if runtime.GOARCH == "amd64" && !cpu.X86.HasAVX2 {
		return portable()
	}
	gather := zigzagShuffles()
	return Set{
		Inverse: func(dst []byte, stride, step int, src []Block, every int, divisors *Block) {
			count := (len(src) + every - 1) / every
			inverseSIMD(dst[:(count-1)*step+7*stride+8], stride, step, &src[0], every, count, divisors)
		},
		Widen: func(dst, near, far []byte, bias [2]uint16) {
			n := len(dst) / 2 &^ 31
			widenSIMD(dst[:2*n], near[:n+2], far[:n+2], int(bias[0]), int(bias[1]))
			widen(dst[2*n:], near[n:], far[n:], bias)
		},
		Halve: func(dst, upper, lower []byte) {
			n := len(dst) &^ 31
			halveSIMD(dst[:n], upper[:2*n], lower[:2*n])
			halve(dst[n:], upper[2*n:], lower[2*n:])
		},
		ToRGB: func(dst []color.NRGBA, y, cb, cr []byte) {
			n := len(dst) &^ 15
			toRGBSIMD(dst[:n], y[:n], cb[:n], cr[:n])
			toRGB(dst[n:], y[n:], cb[n:], cr[n:])
		},
		Forward: func(u *Unit, src raster.Grid, q *Quantiser) {
			loadSIMD(u, src.Pix[:(UnitSide-1)*src.Stride+UnitSide], src.Stride)
			forwardSIMD(u, q, gather)
		},
	}
}

// shuffles say, for each quarter of the zigzag and each two rows of a pair, which
// byte of those rows goes to each place.
type shuffles [4][4][32]byte

func zigzagShuffles() *shuffles {
	const nothing = 0x80
	var s shuffles
	for i, at := range PairOrder {
		for rows := range uint8(4) {
			from := byte(nothing)
			if at/32 == rows {
				from = at/16%2*8 + at%8
			}
			s[i/16][rows][i%16], s[i/16][rows][i%16+16] = from, from
		}
	}
	return &s
}

//go:noescape
func inverseSIMD(dst []byte, stride, step int, src *Block, every, count int, divisors *Block)

//go:noescape
func widenSIMD(dst, near, far []byte, even, odd int)

//go:noescape
func halveSIMD(dst, upper, lower []byte)

//go:noescape
func toRGBSIMD(dst []color.NRGBA, y, cb, cr []byte)

//go:noescape
func loadSIMD(u *Unit, src []color.NRGBA, stride int)

//go:noescape
func forwardSIMD(u *Unit, q *Quantiser, gather *shuffles)
