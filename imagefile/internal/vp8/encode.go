// Package vp8 writes WebP's lossy bitstream, which is one key frame of VP8.
//
// It predicts whole macroblocks only. That is quick, and costs some size where
// there is fine detail.
package vp8

import (
	"encoding/binary"
	"errors"
	"image"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// A frame is a picture's macroblocks, quantised.
type frame struct {
	across      int
	macroblocks []macroblock
	index       int // of the quantisers
}

type macroblock struct {
	lumaMode, chromaMode mode

	means  levels // of the luma blocks, transformed again
	luma   [16]levels
	chroma [2][4]levels
}

func (m *macroblock) empty() bool {
	return m.means == levels{} && m.luma == [16]levels{} && m.chroma == [2][4]levels{}
}

// Encode returns the body of a VP8 chunk, without alpha. Quality is from 1 to
// 100, and neither side may be over 16,383.
func Encode(src raster.Grid, quality int) ([]byte, error) {
	count := src.Size.Add(image.Pt(15, 15)).Div(16)
	f := frame{across: count.X, macroblocks: make([]macroblock, count.X*count.Y), index: quantiserIndex(quality)}
	planes := planesOf(src, count)
	// No prediction crosses from luma to chroma.
	parallel.Each(2, func(job int) {
		for i := range f.macroblocks {
			if at := image.Pt(i%count.X, i/count.X); job == 0 {
				f.macroblocks[i].codeLuma(planes[0], at.Mul(16), f.index)
			} else {
				f.macroblocks[i].codeChroma(planes[1:], at.Mul(8), f.index)
			}
		}
	})

	var tally tally
	f.putLevels(&tally)
	var header boolWriter
	f.putSettings(&header)
	body := levelWriter{chances: tally.putChances(&header)}
	f.putModes(&header)
	f.putLevels(&body)

	first := header.bytes()
	if len(first) >= 1<<19 {
		return nil, errors.New("the picture is too large for a lossy WebP; shrink it, or leave out the quality")
	}
	const shown = 0x10
	le := binary.LittleEndian
	start := le.AppendUint32(nil, uint32(len(first)<<5|shown))[:3]
	start = append(start, 0x9d, 0x01, 0x2a)
	start = le.AppendUint16(le.AppendUint16(start, uint16(src.Size.X)), uint16(src.Size.Y))
	return slices.Concat(start, first, body.bytes()), nil
}

// quantiserIndex follows the scale that users know from cwebp, on which a
// file's size goes about as the cube of 127 less the index.
func quantiserIndex(quality int) int {
	const coarsest = 127
	share := max(2*quality, 6*quality-300) // of the largest size, in 300ths
	root := 0
	for (root+1)*(root+1)*(root+1)*300 <= share*coarsest*coarsest*coarsest {
		root++
	}
	return coarsest - root
}

func (f *frame) putSettings(w *boolWriter) {
	w.putNumber(0, 4)                                // the usual colours, clamped; one segment; the usual filter
	w.putNumber(min(int(acSteps[f.index])/3, 63), 6) // the filter's strength
	w.putNumber(0, 3+1+2)                            // no sharpness, no adjustments, one partition
	w.putNumber(f.index, 7)
	w.putNumber(0, 5+1) // no offsets to that; chances are not kept
}

func (f *frame) putModes(w *boolWriter) {
	coded := 0
	for i := range f.macroblocks {
		if !f.macroblocks[i].empty() {
			coded++
		}
	}
	codedChance := chanceOf(coded, len(f.macroblocks))
	w.putNumber(1, 1) // empty macroblocks are skipped
	w.putNumber(int(codedChance), 8)
	for i := range f.macroblocks {
		m := &f.macroblocks[i]
		w.put(codedChance, m.empty())
		w.put(145, true) // it is predicted whole
		if w.put(156, m.lumaMode >= fromLeft) {
			w.put(128, m.lumaMode == fromGradient)
		} else {
			w.put(163, m.lumaMode == fromAbove)
		}
		if w.put(142, m.chromaMode != fromMean) && w.put(114, m.chromaMode != fromAbove) {
			w.put(183, m.chromaMode != fromLeft)
		}
	}
}

// A plane's samples are replaced, block by block, with those that a decoder will have.
type plane struct {
	pix    []uint8
	stride int
}

// planesOf gives BT.601 luma from 16 to 235, and halved chroma. The edges repeat to fill the macroblocks.
func planesOf(src raster.Grid, count image.Point) []plane {
	area := count.X * count.Y
	luma := plane{make([]uint8, 256*area), 16 * count.X}
	cb, cr := plane{make([]uint8, 64*area), 8 * count.X}, plane{make([]uint8, 64*area), 8 * count.X}
	parallel.Rows(count.Mul(8), func(y int) {
		for x := range cb.stride {
			// Chroma is weighted by alpha, so that hidden colours do not bleed into an edge.
			var red, green, blue, total int
			for i := range 4 {
				column, row := 2*x+i&1, 2*y+i>>1
				c := src.Pix[min(row, src.Size.Y-1)*src.Stride+min(column, src.Size.X-1)]
				r, g, b, weight := int(c.R), int(c.G), int(c.B), int(c.A)+1
				luma.pix[row*luma.stride+column] = uint8((16829*r + 33039*g + 6416*b + 16<<16 + 1<<15) >> 16)
				red, green, blue, total = red+r*weight, green+g*weight, blue+b*weight, total+weight
			}
			cb.pix[y*cb.stride+x] = uint8(((-9714*red-19070*green+28784*blue)/total + 128<<16 + 1<<15) >> 16)
			cr.pix[y*cr.stride+x] = uint8(((28784*red-24103*green-4681*blue)/total + 128<<16 + 1<<15) >> 16)
		}
	})
	return []plane{luma, cb, cr}
}
