package icc

func srgbLight(x float64) float64 {
	return formula{g: 2.4, a: 1 / 1.055, b: 0.055 / 1.055, c: 1 / 12.92, d: 0.04045}.light(x)
}

func srgbPrimaries() matrix {
	return matrix{{0.43604, 0.22248, 0.01392}, {0.38511, 0.71690, 0.09707}, {0.14305, 0.06061, 0.71391}}
}

// FromCodes returns the space that two code points of ITU-T H.273 name, as in a
// PNG's cICP chunk. It returns nil for the rare ones and for high dynamic range.
func FromCodes(primaries, transfer uint8) *Space {
	var s Space
	switch primaries {
	case 1:
		s.primaries = srgbPrimaries()
	case 9: // BT.2020
		s.primaries = matrix{{0.67348, 0.27904, -0.00193}, {0.16567, 0.67534, 0.02998}, {0.12505, 0.04561, 0.79685}}
	case 12: // Display P3
		s.primaries = matrix{{0.51512, 0.24119, -0.00105}, {0.29198, 0.69224, 0.04188}, {0.15710, 0.06657, 0.78407}}
	default:
		return nil
	}
	var light curve
	switch transfer {
	case 1, 6, 13, 14, 15: // sRGB, and the video curves, which screens show as sRGB
		light = srgbLight
	case 4:
		light = gamma(2.2)
	case 8:
		light = gamma(1)
	default:
		return nil
	}
	s.curves = [3]curve{light, light, light}
	return &s
}
