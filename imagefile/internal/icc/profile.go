// Package icc converts the colours of a tagged picture to sRGB.
//
// It knows the RGB spaces that three curves and a matrix describe, which are
// those that cameras, phones and screens use. Pixels are converted in integers,
// so the result is the same on every machine.
package icc

import (
	"encoding/binary"

	"example.com/glview/internal/base/exact"
)

// A Space is an RGB colour space.
type Space struct {
	curves    [3]curve
	primaries matrix // a row of XYZ for each of red, green and blue, under D50
}

// A curve gives the light, from 0 to 1, of a stored value from 0 to 1.
type curve func(float64) float64

// Parse reads an ICC profile. It returns nil for one that is damaged, or is not
// of an RGB space with curves and a matrix.
func Parse(profile []byte) *Space {
	if len(profile) < 132 || string(profile[16:24]) != "RGB XYZ " {
		return nil
	}
	var s Space
	for i, channel := range []string{"r", "g", "b"} {
		xyz := tag(profile, channel+"XYZ")
		s.curves[i] = parseCurve(tag(profile, channel+"TRC"))
		if len(xyz) < 20 || s.curves[i] == nil {
			return nil
		}
		s.primaries[i] = [3]float64{fixed(xyz[8:]), fixed(xyz[12:]), fixed(xyz[16:])}
	}
	return &s
}

func tag(profile []byte, name string) []byte {
	be, table := binary.BigEndian, profile[132:]
	for n := be.Uint32(profile[128:]); n > 0 && len(table) >= 12; n, table = n-1, table[12:] {
		at, size := int(be.Uint32(table[4:])), int(be.Uint32(table[8:]))
		if string(table[:4]) == name && at+size <= len(profile) {
			return profile[at : at+size]
		}
	}
	return nil
}

// fixed reads a signed number with 16 bits of fraction.
func fixed(b []byte) float64 { return exact.Mul(float64(int32(binary.BigEndian.Uint32(b))), 1.0/65536) }

func parseCurve(tag []byte) curve {
	if len(tag) < 12 {
		return nil
	}
	be, body := binary.BigEndian, tag[12:]
	switch count := int(be.Uint32(tag[8:])); {
	case string(tag[:4]) == "para":
		return parseFormula(int(be.Uint16(tag[8:])), body)
	case string(tag[:4]) != "curv" || len(body) < 2*count:
		return nil
	case count == 0:
		return gamma(1)
	case count == 1:
		return gamma(float64(be.Uint16(body)) / 256)
	default:
		entry := func(i int) float64 { return float64(be.Uint16(body[2*min(i, count-1):])) / 65535 }
		return func(x float64) float64 {
			at := exact.Mul(x, float64(count-1))
			return exact.Lerp(entry(int(at)), entry(int(at)+1), at-float64(int(at)))
		}
	}
}

// parseFormula reads the five kinds of parametric curve as cases of the last.
func parseFormula(kind int, body []byte) curve {
	counts := []int{1, 3, 4, 5, 7}
	if kind >= len(counts) || len(body) < 4*counts[kind] {
		return nil
	}
	p := [7]float64{1: 1}
	for i := range counts[kind] {
		p[i] = fixed(body[4*i:])
	}
	if kind == 2 {
		return formula{g: p[0], a: p[1], b: p[2], e: p[3]}.light
	}
	return formula{p[0], p[1], p[2], p[3], p[4], p[5], p[6]}.light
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
