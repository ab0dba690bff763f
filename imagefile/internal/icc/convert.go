package icc

import (
	"image"
	"image/color"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// one is full light, and a weight of 1. A step of it is a twentieth of a level
// where sRGB is steepest.
const one = 1 << 16

// ToSRGB converts pixels in place, clipping colours that sRGB lacks. Alpha is
// kept. If s is sRGB, as closely as its many profiles agree, or does not suit
// the picture, nothing changes.
//
// If the pixels were made from inks or from 16 bits, stored is that picture,
// and is what is converted. Otherwise it may be nil.
func (s *Space) ToSRGB(pixels raster.Grid, stored image.Image) {
	if s.grey && hasColour(pixels) {
		return
	}
	if convert := s.Converter(stored); convert != nil {
		parallel.Rows(pixels.Size, func(y int) { convert(pixels.Row(y), y) })
	}
}

// IsGrey reports whether the space is only for pictures with no colour.
func (s *Space) IsGrey() bool { return s.grey }

// Converter returns a function that does [Space.ToSRGB] for row y, or nil if nothing would change.
func (s *Space) Converter(stored image.Image) func(row []color.NRGBA, y int) {
	if _, inked := stored.(*image.CMYK); inked != (s.table != nil && s.table.inputs() == 4) {
		return nil
	}
	read := deepReader(stored)
	if s.table != nil {
		return s.table.converter(read)
	}
	mix := s.primaries.toSRGB()
	if s.isSRGB(mix) {
		return nil
	}
	out := newEncoder(mix)
	if read != nil {
		r, g, b := newRamp(s.curves[0]), newRamp(s.curves[1]), newRamp(s.curves[2])
		return func(row []color.NRGBA, y int) {
			for x := range row {
				v := read(x, y)
				out.set(&row[x], int64(r.at(v.first)), int64(g.at(v.second)), int64(b.at(v.third)))
			}
		}
	}
	var light [3][256]int64
	for i := range light {
		for v := range light[i] {
			light[i][v] = quantise(s.curves[i](float64(v)/255), 0, 1)
		}
	}
	return func(row []color.NRGBA, _ int) {
		for x, c := range row {
			out.set(&row[x], light[0][c.R], light[1][c.G], light[2][c.B])
		}
	}
}

// converter takes each pixel from its row, if read is nil.
func (t *table) converter(read func(x, y int) channels) func(row []color.NRGBA, y int) {
	out := newEncoder(xyzToSRGB(t.lab))
	return func(row []color.NRGBA, y int) {
		for x, c := range row {
			in := channels{widen8(c.R), widen8(c.G), widen8(c.B), 0}
			if read != nil {
				in = read(x, y)
			}
			a, b, c := t.xyz(in)
			out.set(&row[x], a, b, c)
		}
	}
}

// deepReader returns a reader of a picture's channels, from 0 to one, or nil if
// 8-bit RGB holds as much.
func deepReader(stored image.Image) func(x, y int) channels {
	words := func(pix []byte, stride, size, step int) func(x, y int) channels {
		return func(x, y int) channels {
			p := pix[y*stride+x*size:]
			return channels{widen(wordAt(p, 0, 2)), widen(wordAt(p, step, 2)), widen(wordAt(p, 2*step, 2)), 0}
		}
	}
	switch img := stored.(type) {
	case *image.CMYK:
		return func(x, y int) channels {
			p := img.Pix[y*img.Stride+4*x:]
			return channels{widen8(p[0]), widen8(p[1]), widen8(p[2]), widen8(p[3])}
		}
	case *image.NRGBA64:
		return words(img.Pix, img.Stride, 8, 1)
	case *image.RGBA64: // only opaque pictures come like this
		return words(img.Pix, img.Stride, 8, 1)
	case *image.Gray16:
		return words(img.Pix, img.Stride, 2, 0)
	}
	return nil
}

func widen8(v uint8) int32 { return widen(int32(v) * 0x101) }

func hasColour(pixels raster.Grid) bool {
	for y := range pixels.Size.Y {
		if slices.ContainsFunc(pixels.Row(y), func(c color.NRGBA) bool { return c.R != c.G || c.G != c.B }) {
			return true
		}
	}
	return false
}

func quantise(v, least, most float64) int64 {
	if math.IsNaN(v) { // processors differ in the integer that they make of it
		return 0
	}
	return int64(exact.Round(exact.Mul(min(max(v, least), most), one)))
}

func (s *Space) isSRGB(mix matrix) bool {
	const mostCrosstalk = 0.003
	for i, row := range mix {
		if math.Abs(row[(i+1)%3]) > mostCrosstalk || math.Abs(row[(i+2)%3]) > mostCrosstalk {
			return false
		}
		for v := 0.0; v < 256; v += 5 {
			if light := s.curves[i](v / 255); light < pixel.SRGBLight((v-1)/255) || light > pixel.SRGBLight((v+1)/255) {
				return false
			}
		}
	}
	return true
}

// An encoder makes sRGB levels from three amounts of light.
type encoder struct {
	weights [3][3]int64
	level   [one + 1]uint8
}

func newEncoder(mix matrix) *encoder {
	var e encoder
	for i := range 3 {
		for j := range 3 {
			e.weights[i][j] = quantise(mix[i][j], -64, 64)
		}
	}
	light := 0
	for level := range 256 {
		for end := exact.Mul(pixel.SRGBLight((float64(level)+0.5)/255), one); light <= one && float64(light) < end; light++ {
			e.level[light] = uint8(level)
		}
	}
	return &e
}

func (e *encoder) set(p *color.NRGBA, a, b, c int64) {
	p.R, p.G, p.B = e.channel(0, a, b, c), e.channel(1, a, b, c), e.channel(2, a, b, c)
}

func (e *encoder) channel(i int, a, b, c int64) uint8 {
	w := &e.weights[i]
	return e.level[min(max((w[0]*a+w[1]*b+w[2]*c+one/2)>>16, 0), one)]
}
