package icc

import (
	"math"

	"example.com/glview/internal/base/exact"
)

func srgbLight(x float64) float64 {
	return formula{g: 2.4, a: 1 / 1.055, b: 0.055 / 1.055, c: 1 / 12.92, d: 0.04045}.light(x)
}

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
		light = srgbLight
	case 4:
		light = gamma(2.2)
	case 8:
		light = gamma(1)
	case 16:
		light = func(x float64) float64 { return shoulder(pqLight(x)) }
	case 18:
		light = func(x float64) float64 { return shoulder(hlgLight(x)) }
	default:
		return nil
	}
	s.curves = [3]curve{light, light, light}
	return &s
}

// referenceWhite is the brightness of paper in high dynamic range, in cd/m².
const referenceWhite = 203

func pqLight(x float64) float64 {
	p := exact.Pow(x, 32.0/2523)
	ratio := max(p-107.0/128, 0) / (2413.0/128 - exact.Mul(2392.0/128, p))
	return exact.Mul(exact.Pow(ratio, 8192.0/1305), 10000.0/referenceWhite)
}

// hlgLight is for a screen of 1000 cd/m².
func hlgLight(x float64) float64 {
	scene := exact.Mul(x, x) / 3
	if x > 0.5 {
		scene = (exact.Pow(math.E, (x-0.55991073)/0.17883277) + 0.28466892) / 12
	}
	return exact.Mul(exact.Pow(scene, 1.2), 1000.0/referenceWhite)
}

// shoulder keeps light below a knee, and squeezes all above it to under 1.
func shoulder(light float64) float64 {
	const knee = 0.75
	if over := light - knee; over > 0 {
		return knee + exact.Mul(over, 1-knee)/(over+(1-knee))
	}
	return light
}

// FromGamma returns the space of a PNG's gAMA and cHRM chunks, either of which
// may be zero for none, or nil if that is sRGB. Stored values are light to the
// power of encoding.
func FromGamma(encoding float64, c Chromaticities) *Space {
	if encoding == 0 && c == (Chromaticities{}) {
		return nil
	}
	s := Space{primaries: srgbPrimaries(), curves: [3]curve{srgbLight, srgbLight, srgbLight}}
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
