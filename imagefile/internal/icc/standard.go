package icc

import (
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/pixel"
)

// lightOfLightness takes CIE's L, from 0 to 1.
func lightOfLightness(x float64) float64 {
	return formula{g: 3, a: 1 / 1.16, b: 0.16 / 1.16, c: 2700.0 / 24389, d: 0.08}.light(x)
}

func srgbPrimaries() matrix {
	return matrix{{0.43604, 0.22248, 0.01392}, {0.38511, 0.71690, 0.09707}, {0.14305, 0.06061, 0.71391}}
}

// FromCodes returns the space that two code points of ITU-T H.273 name, as in a
// PNG's cICP chunk. It returns nil for the rare ones.
func FromCodes(primaries, transfer uint8) *Space {
	const unspecified = 2
	var s Space
	switch d65 := [2]float64{0.3127, 0.3290}; primaries {
	case 1, unspecified:
		s.primaries = srgbPrimaries()
	case 9: // BT.2020
		s.primaries = matrix{{0.67348, 0.27904, -0.00193}, {0.16567, 0.67534, 0.02998}, {0.12505, 0.04561, 0.79685}}
	case 11: // DCI-P3
		s.primaries = Chromaticities{{0.314, 0.351}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}.primaries()
	case 12: // Display P3
		s.primaries = Chromaticities{d65, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}.primaries()
	default:
		return nil
	}
	var light curve
	switch transfer {
	case 1, unspecified, 6, 13, 14, 15: // sRGB, and the video curves, which screens show as sRGB
		light = pixel.SRGBLight
	case 4:
		light = gamma(2.2)
	case 8:
		light = gamma(1)
	case 16:
		light = func(x float64) float64 { return pixel.RollOff(pixel.PQLight(x)) }
	case 18:
		light = func(x float64) float64 { return pixel.RollOff(pixel.HLGLight(x)) }
	default:
		return nil
	}
	s.curves = [3]curve{light, light, light}
	return &s
}

// FromGamma returns the space of a PNG's gAMA and cHRM chunks, either of which
// may be zero for none, or nil if that is sRGB. Stored values are light to the
// power of encoding.
func FromGamma(encoding float64, c Chromaticities) *Space {
	if encoding == 0 && c == (Chromaticities{}) {
		return nil
	}
	s := Space{primaries: srgbPrimaries(), curves: [3]curve{pixel.SRGBLight, pixel.SRGBLight, pixel.SRGBLight}}
	// Programs write 1/2.2 to mean sRGB.
	const likeSRGB = 0.05
	if encoding > 0 && math.Abs(exact.Mul(encoding, 2.2)-1) > likeSRGB {
		light := gamma(1 / encoding)
		s.curves = [3]curve{light, light, light}
	}
	if m := c.primaries(); min(c[0][1], c[1][1], c[2][1], c[3][1]) > 0 && determinant(m[0], m[1], m[2]) > 0.001 {
		s.primaries = m
	}
	if s.isSRGB(s.primaries.toSRGB()) {
		return nil
	}
	return &s
}

// Lab returns the space whose channels are L from 0 to 100, and a and b from
// -128 to 127, under D50.
func Lab() *Space {
	same := newRamp(gamma(1))
	return &Space{table: &table{after: []*ramp{same, same, same}, lab: true}}
}
