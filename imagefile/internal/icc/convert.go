package icc

import (
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// one is full light, and a weight of 1. A step of it is a twentieth of a level
// where sRGB is steepest.
const one = 1 << 16

type matrix [3][3]float64

// ToSRGB converts pixels in place, clipping colours that sRGB lacks. Alpha is
// kept. If s is sRGB, as closely as its many profiles agree, nothing changes.
func (s *Space) ToSRGB(pixels raster.Grid) {
	mix := s.mix()
	if s.isSRGB(mix) {
		return
	}
	var c converter
	for i := range 3 {
		for v := range c.light[i] {
			c.light[i][v] = quantise(s.curves[i](float64(v)/255), 0, 1)
		}
		for j := range 3 {
			c.weights[i][j] = quantise(mix[i][j], -64, 64)
		}
	}
	light := 0
	for level := range 256 {
		for end := exact.Mul(srgbLight((float64(level)+0.5)/255), one); light <= one && float64(light) < end; light++ {
			c.level[light] = uint8(level)
		}
	}
	parallel.Rows(pixels.Size, func(y int) { c.convert(pixels.Row(y)) })
}

func quantise(v, least, most float64) int64 {
	if math.IsNaN(v) { // processors differ in the integer that they make of it
		return 0
	}
	return int64(exact.Round(exact.Mul(min(max(v, least), most), one)))
}

// mix returns how much each of sRGB's channels takes from each of s's. Its rows
// are scaled to add up to 1, so that grey stays grey.
func (s *Space) mix() (mix matrix) {
	srgb := srgbPrimaries()
	for i := range mix {
		// By Cramer's rule; the determinant goes out with the scaling.
		u, v, sum := srgb[(i+1)%3], srgb[(i+2)%3], 0.0
		for j, primary := range s.primaries {
			for k, p := range primary {
				mix[i][j] += exact.Mul(p, exact.Mul(u[(k+1)%3], v[(k+2)%3])-exact.Mul(u[(k+2)%3], v[(k+1)%3]))
			}
			sum += mix[i][j]
		}
		for j := range mix[i] {
			mix[i][j] /= sum
		}
	}
	return mix
}

func (s *Space) isSRGB(mix matrix) bool {
	const mostCrosstalk = 0.003
	for i, row := range mix {
		if math.Abs(row[(i+1)%3]) > mostCrosstalk || math.Abs(row[(i+2)%3]) > mostCrosstalk {
			return false
		}
		for v := 0.0; v < 256; v += 5 {
			if light := s.curves[i](v / 255); light < srgbLight((v-1)/255) || light > srgbLight((v+1)/255) {
				return false
			}
		}
	}
	return true
}

type converter struct {
	light   [3][256]int64
	weights [3][3]int64
	level   [one + 1]uint8
}

func (c *converter) convert(row []color.NRGBA) {
	for x := range row {
		p := &row[x]
		r, g, b := c.light[0][p.R], c.light[1][p.G], c.light[2][p.B]
		p.R, p.G, p.B = c.channel(0, r, g, b), c.channel(1, r, g, b), c.channel(2, r, g, b)
	}
}

func (c *converter) channel(i int, r, g, b int64) uint8 {
	w := &c.weights[i]
	return c.level[min(max((w[0]*r+w[1]*g+w[2]*b+one/2)>>16, 0), one)]
}
