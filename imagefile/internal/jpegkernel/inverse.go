package jpegkernel

import "math"

// A Block is the 64 frequencies of a square of samples, as [BlockOrder] lays them out.
type Block [64]int16

// BlockOrder gives the place in a [Block] of each frequency, from low to high.
var BlockOrder = zigzag(func(across, down int) int { return columnPlace(across) + rank(down)/2*16 + rank(down)%2 })

// rank puts the frequencies in the pairs that one multiply-add takes: 0 and 4,
// 2 and 6, 1 and 3, 5 and 7. A block needs no shuffling before its first pass.
func rank(frequency int) int { return int("\x00\x04\x02\x05\x01\x06\x03\x07"[frequency]) }

func columnPlace(across int) int { return 2 * rank(across) }

// The transform is libjpeg's accurate one. Its factors have 13 fraction bits, and
// 2 are kept between the passes. Only a damaged file makes anything overflow.
const (
	columnShift = 13 - 2
	rowShift    = 13 + 2 + 3
)

func inverse(dst []byte, stride, step int, src []Block, every int, divisors *Block) {
	for i := 0; i*every < len(src); i++ {
		var columns [8][8]int32
		inverseColumns(&columns, &src[i*every], divisors)
		for y := range 8 {
			inverseRow((*[8]byte)(dst[i*step+y*stride:]), &columns, y)
		}
	}
}

func inverseColumns(columns *[8][8]int32, b, divisors *Block) {
	for x := range columns {
		at, out := columnPlace(x)&14, &columns[x]
		level := func(offset int) int32 { return int32(b[at+offset] * divisors[at+offset]) }
		if b[at+1]|b[at+16]|b[at+17]|b[at+32]|b[at+33]|b[at+48]|b[at+49] == 0 {
			v := saturate(level(0) << (13 - columnShift))
			*out = [8]int32{v, v, v, v, v, v, v, v}
			continue
		}
		e0, e1, e2, e3 := inverseEven(level(0), level(16), level(1), level(17), 1<<(columnShift-1))
		o0, o1, o2, o3 := inverseOdd(level(32), level(33), level(48), level(49))
		out[0], out[7] = saturate((e0+o0)>>columnShift), saturate((e0-o0)>>columnShift)
		out[1], out[6] = saturate((e1+o1)>>columnShift), saturate((e1-o1)>>columnShift)
		out[2], out[5] = saturate((e2+o2)>>columnShift), saturate((e2-o2)>>columnShift)
		out[3], out[4] = saturate((e3+o3)>>columnShift), saturate((e3-o3)>>columnShift)
	}
}

func inverseRow(out *[8]byte, c *[8][8]int32, y int) {
	y &= 7
	e0, e1, e2, e3 := inverseEven(c[0][y], c[2][y], c[4][y], c[6][y], 128<<rowShift+1<<(rowShift-1))
	o0, o1, o2, o3 := inverseOdd(c[1][y], c[3][y], c[5][y], c[7][y])
	out[0], out[7] = toByte((e0+o0)>>rowShift), toByte((e0-o0)>>rowShift)
	out[1], out[6] = toByte((e1+o1)>>rowShift), toByte((e1-o1)>>rowShift)
	out[2], out[5] = toByte((e2+o2)>>rowShift), toByte((e2-o2)>>rowShift)
	out[3], out[4] = toByte((e3+o3)>>rowShift), toByte((e3-o3)>>rowShift)
}

// inverseEven returns what the even frequencies add to samples 0 to 3, and to 7 to 4.
func inverseEven(f0, f2, f4, f6, bias int32) (s0, s1, s2, s3 int32) {
	outer, inner := (f0+f4)<<13+bias, (f0-f4)<<13+bias
	outerSlope, innerSlope := 10703*f2+4433*f6, 4433*f2-10704*f6
	return outer + outerSlope, inner + innerSlope, inner - innerSlope, outer - outerSlope
}

// inverseOdd returns what the odd frequencies add to samples 0 to 3, and take from 7 to 4.
func inverseOdd(f1, f3, f5, f7 int32) (s0, s1, s2, s3 int32) {
	return 11363*f1 + 9633*f3 + 6437*f5 + 2260*f7,
		9633*f1 - 2259*f3 - 11362*f5 - 6436*f7,
		6437*f1 - 11362*f3 + 2261*f5 + 9633*f7,
		2260*f1 - 6436*f3 + 9633*f5 - 11363*f7
}

func saturate(v int32) int32 { return min(max(v, math.MinInt16), math.MaxInt16) }

func toByte(v int32) byte { return byte(min(max(v, 0), 255)) }
