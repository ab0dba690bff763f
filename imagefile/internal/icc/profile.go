// Package icc converts the colours of a tagged picture to sRGB.
//
// It knows grey spaces, RGB spaces of three curves and a matrix, and RGB and
// CMYK spaces that a table describes. Pixels are converted in integers, so the
// result is the same on every machine.
package icc

import (
	"encoding/binary"

	"example.com/glview/internal/base/exact"
)

// A Space is a colour space.
type Space struct {
	curves    [3]curve
	primaries matrix // a row of XYZ for each of red, green and blue, under D50
	grey      bool   // it says nothing of a picture that has colour

	table *table // if set, takes the place of the rest
}

// A curve gives the light, from 0 to 1, of a stored value from 0 to 1.
type curve func(float64) float64

// Parse reads an ICC profile. It returns nil for one that is damaged, or is not
// of a grey, RGB or CMYK space.
func Parse(profile []byte) *Space {
	if len(profile) < 132 {
		return nil
	}
	lab := string(profile[20:24]) == "Lab "
	switch string(profile[16:20]) {
	case "GRAY":
		return parseGrey(profile, lab)
	case "CMYK":
		return parseTable(profile, 4, lab)
	case "RGB ":
		if s := parseMatrix(profile); s != nil && !lab {
			return s
		}
		return parseTable(profile, 3, lab)
	}
	return nil
}

func parseGrey(profile []byte, lab bool) *Space {
	tone, _ := parseCurve(tag(profile, "kTRC"))
	if tone == nil {
		return nil
	}
	light := tone
	if lab { // the curve gives lightness
		light = func(x float64) float64 { return lightOfLightness(tone(x)) }
	}
	return &Space{curves: [3]curve{light, light, light}, primaries: srgbPrimaries(), grey: true}
}

func parseMatrix(profile []byte) *Space {
	var s Space
	for i, channel := range []string{"r", "g", "b"} {
		xyz := tag(profile, channel+"XYZ")
		s.curves[i], _ = parseCurve(tag(profile, channel+"TRC"))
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
