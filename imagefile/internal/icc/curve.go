package icc

import (
	"encoding/binary"

	"example.com/glview/internal/base/exact"
)

// parseCurve returns the curve that data starts with, or nil, and its length.
func parseCurve(data []byte) (_ curve, length int) {
	const headerSize = 12
	if len(data) < headerSize {
		return nil, 0
	}
	be, body := binary.BigEndian, data[headerSize:]
	switch count := int(be.Uint32(data[8:])); {
	case string(data[:4]) == "para":
		light, length := parseFormula(int(be.Uint16(data[8:])), body)
		return light, headerSize + length
	case string(data[:4]) != "curv" || len(body) < 2*count:
		return nil, 0
	case count == 0:
		return gamma(1), headerSize
	case count == 1:
		return gamma(float64(be.Uint16(body)) / 256), headerSize + 2
	default:
		return sampled(body[:2*count], 2), headerSize + 2*count
	}
}

// sampled joins evenly spaced entries, of one or two bytes each, with lines.
func sampled(entries []byte, width int) curve {
	last := len(entries)/width - 1
	entry := func(i int) float64 { return float64(wordAt(entries, min(i, last), width)) / 65535 }
	return func(x float64) float64 {
		at := exact.Mul(x, float64(last))
		return exact.Lerp(entry(int(at)), entry(int(at)+1), at-float64(int(at)))
	}
}

// wordAt returns entry i, widened to 16 bits.
func wordAt(entries []byte, i, width int) int32 {
	return int32(entries[i*width])<<8 | int32(entries[i*width+width-1])
}

// parseFormula reads the five kinds of parametric curve as cases of the last.
func parseFormula(kind int, body []byte) (_ curve, length int) {
	counts := []int{1, 3, 4, 5, 7}
	if kind >= len(counts) || len(body) < 4*counts[kind] {
		return nil, 0
	}
	p := [7]float64{1: 1}
	for i := range counts[kind] {
		p[i] = fixed(body[4*i:])
	}
	f := formula{p[0], p[1], p[2], p[3], p[4], p[5], p[6]}
	if kind == 2 {
		f = formula{g: p[0], a: p[1], b: p[2], e: p[3]}
	}
	return f.light, 4 * counts[kind]
}

// A formula is (a*x + b)^g + e from d upwards, and c*x + f below.
type formula struct{ g, a, b, c, d, e, f float64 }

func (p formula) light(x float64) float64 {
	if x < p.d {
		return exact.Mul(p.c, x) + p.f
	}
	return exact.Pow(exact.Mul(p.a, x)+p.b, p.g) + p.e
}

func gamma(g float64) curve { return formula{g: g, a: 1}.light }

// A ramp is a curve in integers, from and to [0, one].
type ramp [rampSteps + 2]int32

const rampSteps = 1024

func newRamp(c curve) *ramp {
	var r ramp
	for i := range r {
		r[i] = int32(quantise(c(float64(min(i, rampSteps))/rampSteps), 0, 1))
	}
	return &r
}

func (r *ramp) at(x int32) int32 {
	const step = one / rampSteps
	i := uint32(x) / step
	return r[i] + (r[i+1]-r[i])*int32(uint32(x)%step)/step
}

// widen takes 16 bits to [0, one].
func widen(v int32) int32 { return v + v>>15 }
