package tiff

import (
	"encoding/binary"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
)

// Predictors store each sample as its difference from the last of its channel.
const (
	bySample = 2
	byByte   = 3 // of floats, whose bytes are first sorted by weight
)

// A rowReader takes rows of one plane apart.
type rowReader struct {
	*Page
	channels, predictor int
	stored              []uint64
}

func (p *Page) newRowReader() *rowReader {
	r := &rowReader{Page: p, channels: p.samples / p.planes}
	r.stored = make([]uint64, p.tile.X*r.channels)
	if p.compression.predicted && p.photometric != lumaChroma {
		r.predictor = p.number(tagPredictor, 1)
	}
	return r
}

// isPlain reports whether the page is of the commonest kind, whose bytes are its levels.
func (p *Page) isPlain() bool {
	direct := p.photometric == rgb || p.photometric == blackIsZero || p.photometric == lumaChroma
	return direct && p.depth == 8 && p.format == unsigned && p.planes == 1 && !p.premultiplied
}

// readPlain is a short cut for such a page.
func (r *rowReader) readPlain(dst []color.NRGBA, row []byte) {
	if r.predictor == bySample {
		accumulate(row, r.channels)
	}
	if r.channels == 3 && r.colours == 3 {
		for x := range dst {
			s := row[3*x : 3*x+3]
			dst[x] = color.NRGBA{R: s[0], G: s[1], B: s[2], A: 255}
		}
		return
	}
	step, alphaAt, n, solid := r.colours/3, r.alphaAt, r.channels, uint8(r.solid())
	for x := range dst {
		s := row[x*n:]
		dst[x] = color.NRGBA{R: s[0], G: s[step], B: s[2*step], A: s[alphaAt] | solid}
	}
}

// solid returns the bits of alpha that are always set.
func (p *Page) solid() uint16 {
	if p.alphaAt == 0 {
		return 0xffff
	}
	return 0
}

// read puts a row's samples at every step of dst. All but indices are stretched to 16 bits.
func (r *rowReader) read(dst []uint16, step int, row []byte, first bool) {
	if r.depth == 8 && r.format == unsigned && r.photometric != indexed {
		if r.predictor == bySample {
			accumulate(row, r.channels)
		}
		for i, v := range row {
			dst[i*step] = uint16(v) * 0x101
		}
		return
	}
	r.split(row)
	if r.predictor == bySample {
		accumulate(r.stored, r.channels)
	}
	most := uint64(1)<<r.depth - 1
	for i, v := range r.stored {
		v &= most
		switch {
		case r.photometric == indexed && first && i%r.channels == 0:
		case r.format == floating:
			v = r.levelOf(v, i%r.channels)
		case r.format == signed && !r.IsLab():
			v = ((v^(most+1)/2)*0xffff + most/2) / most
		case r.depth != 16:
			v = (v*0xffff + most/2) / most
		}
		dst[i*step] = uint16(v)
	}
}

func accumulate[T byte | uint64](values []T, channels int) {
	for i := channels; i < len(values); i++ {
		values[i] += values[i-channels]
	}
}

// split fills r.stored. Whole bytes are in the file's order, and other depths
// packed from the high bits down.
func (r *rowReader) split(row []byte) {
	width := r.depth / 8
	if r.depth%8 != 0 {
		var pending uint64
		held := 0
		for i := range r.stored {
			for ; held < r.depth; held += 8 {
				pending, row = pending<<8|uint64(row[0]), row[1:]
			}
			held -= r.depth
			r.stored[i] = pending >> held
		}
		return
	}
	first, next, stride := 0, 1, width // where the highest byte is, the next, and the next sample
	if r.predictor == byByte {
		accumulate(row, r.channels)
		next, stride = len(r.stored), 1
	} else if r.order == binary.LittleEndian {
		first, next = width-1, -1
	}
	for i := range r.stored {
		var v uint64
		for b := range width {
			v = v<<8 | uint64(row[i*stride+first+b*next])
		}
		r.stored[i] = v
	}
}

// levelOf takes a float to 16 bits.
func (r *rowReader) levelOf(bits uint64, channel int) uint64 {
	v := math.Float64frombits(bits)
	switch r.depth {
	case 32:
		v = float64(math.Float32frombits(uint32(bits)))
	case 16: // moved into a 32-bit one, it is too small by the difference of their biases
		v = exact.Mul(float64(math.Float32frombits(uint32(bits&0x8000<<16|bits&0x7fff<<13))), 0x1p112)
	}
	if r.IsLab() && channel == 0 {
		v /= 100
	} else if r.IsLab() && channel < 3 {
		v = (v + 128) / 255
	}
	if math.IsNaN(v) {
		return 0
	}
	return uint64(exact.Round(exact.Mul(min(max(v, 0), 1), 0xffff)))
}
