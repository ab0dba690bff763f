package vp8l

import (
	"image"
	"math/bits"

	"example.com/glview/internal/base/parallel"
)

// The predictors that are tried, as the format numbers them.
const (
	fromLeft     = 1
	fromAbove    = 2
	fromBoth     = 7
	fromFour     = 10
	fromNearer   = 11
	fromGradient = 12
)

const tileBits = 4

// predict picks and writes a predictor for each tile, and returns what they miss by.
func (w *bitWriter) predict(p picture) picture {
	const side = 1 << tileBits
	tiles := p.size.Add(image.Pt(side-1, side-1)).Div(side)
	modes := picture{make([]uint32, tiles.X*tiles.Y), tiles}
	misses := picture{make([]uint32, len(p.pix)), p.size}
	parallel.Each(tiles.Y, func(row int) {
		for column := range tiles.X {
			tile := image.Rect(0, 0, side, side).Add(image.Pt(column, row).Mul(side)).Intersect(image.Rectangle{Max: p.size})
			mode := p.bestMode(tile)
			modes.pix[row*tiles.X+column] = uint32(mode) << 8
			for y := tile.Min.Y; y < tile.Max.Y; y++ {
				p.missRow(misses.pix[y*p.size.X:][tile.Min.X:tile.Max.X], tile.Min.X, y, mode)
			}
		}
	})
	w.startTransform(transformPredict)
	w.put(tileBits-2, 3)
	w.putPicture(modes, false)
	return misses
}

// bestMode tries every other row.
func (p picture) bestMode(tile image.Rectangle) (best int) {
	var buffer [1 << tileBits]uint32
	row, least := buffer[:tile.Dx()], -1
	for _, mode := range [...]int{fromNearer, fromLeft, fromAbove, fromBoth, fromFour, fromGradient} {
		cost := 0
		for y := tile.Max.Y - 1; y >= tile.Min.Y; y -= 2 {
			p.missRow(row, tile.Min.X, y, mode)
			for _, miss := range row {
				cost += roughBits(miss)
			}
		}
		if least < 0 || cost < least {
			best, least = mode, cost
		}
		if cost == 0 {
			break
		}
	}
	return best
}

func roughBits(miss uint32) int {
	size := miss ^ (miss>>7&0x01010101)*0xff // negative ones are complemented
	size = size<<1 | miss>>7&0x01010101
	return bits.Len8(uint8(size)) + bits.Len8(uint8(size>>8)) + bits.Len8(uint8(size>>16)) + bits.Len8(uint8(size>>24))
}

func (p picture) missRow(dst []uint32, left, y, mode int) {
	for i := range dst {
		at := y*p.size.X + left + i
		var guess uint32
		switch {
		case at == 0:
			guess = 0xff000000
		case y == 0:
			guess = p.pix[at-1]
		case left+i == 0:
			guess = p.pix[at-p.size.X]
		default:
			guess = predicted(mode, p.pix[at-1], p.pix[at-p.size.X-1:][:3])
		}
		dst[i] = subtract(p.pix[at], guess)
	}
}

// predicted takes the three pixels above. At a row's end, the last is the row's own first.
func predicted(mode int, left uint32, above []uint32) uint32 {
	corner, top := above[0], above[1]
	switch mode {
	case fromLeft:
		return left
	case fromAbove:
		return top
	case fromBoth:
		return mean(left, top)
	case fromFour:
		return mean(mean(left, corner), mean(top, above[2]))
	case fromNearer:
		if distance(top, corner) < distance(left, corner) {
			return left
		}
		return top
	}
	var guess uint32
	for shift := 0; shift < 32; shift += 8 {
		v := int32(left>>shift&0xff) + int32(top>>shift&0xff) - int32(corner>>shift&0xff)
		guess |= uint32(min(max(v, 0), 255)) << shift
	}
	return guess
}

func mean(a, b uint32) uint32 { return a&b + (a^b)&0xfefefefe>>1 }

func distance(a, b uint32) (sum int32) {
	for shift := 0; shift < 32; shift += 8 {
		d := int32(a>>shift&0xff) - int32(b>>shift&0xff)
		sum += max(d, -d)
	}
	return sum
}
