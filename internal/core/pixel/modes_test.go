package pixel

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

// The formulas of W3C Compositing and Blending Level 1, in floats from 0 to 1.
func w3cMixes() map[string]func(s, b float64) float64 {
	screen := func(s, b float64) float64 { return s + b - s*b }
	hard := func(s, b float64) float64 {
		if s <= 0.5 {
			return 2 * s * b
		}
		return screen(2*s-1, b)
	}
	return map[string]func(s, b float64) float64{
		"multiply": func(s, b float64) float64 { return s * b }, "screen": screen,
		"overlay": func(s, b float64) float64 { return hard(b, s) }, "hard-light": hard,
		"darken": math.Min, "lighten": math.Max,
		"difference": func(s, b float64) float64 { return math.Abs(s - b) },
		"exclusion":  func(s, b float64) float64 { return s + b - 2*s*b },
		"color-dodge": func(s, b float64) float64 {
			if b == 0 {
				return 0
			}
			return min(1, b/(1-s))
		},
		"color-burn": func(s, b float64) float64 {
			if b == 1 {
				return 1
			}
			return 1 - min(1, (1-b)/s)
		},
		"soft-light": func(s, b float64) float64 {
			switch {
			case s <= 0.5:
				return b - (1-2*s)*b*(1-b)
			case b <= 0.25:
				return b + (2*s-1)*(((16*b-12)*b+4)*b-b)
			}
			return b + (2*s-1)*(math.Sqrt(b)-b)
		},
	}
}

// w3c returns a premultiplied channel and alpha.
func w3c(name string, mix func(s, b float64) float64, s, sa, b, ba float64) (channel, alpha float64) {
	switch name {
	case "add":
		return min(s*sa+b*ba, 1), min(sa+ba, 1)
	case "erase":
		return b * ba * (1 - sa), ba * (1 - sa)
	case "atop":
		return s*sa*ba + b*ba*(1-sa), ba
	}
	return sa*((1-ba)*s+ba*mix(s, b)) + (1-sa)*ba*b, sa + ba - sa*ba
}

func TestBlendModesAreWithinALevelOfW3C(t *testing.T) {
	for _, mode := range BlendModes[3:] {
		random, mix := rand.New(rand.NewPCG(1, 2)), w3cMixes()[mode.Name]
		for i := range 3 << 16 {
			s, d := color.NRGBA{R: uint8(i), A: 255}, color.NRGBA{R: uint8(i >> 8), A: 255}
			if i >= 1<<16 {
				s.A, d.A = uint8(random.Uint32()), uint8(random.Uint32())
			}
			got := mode.Combine(Cover(s, 255), color.NRGBA{255, 255, 255, 255}, d)
			channel, alpha := w3c(mode.Name, mix, float64(s.R)/255, float64(s.A)/255, float64(d.R)/255, float64(d.A)/255)
			switch {
			case s.A == 0 && got != d:
				t.Fatalf("%s changes %v to %v at coverage 0", mode.Name, d, got)
			case math.Abs(float64(got.A)-255*alpha) > 0.501, got.A > 0 && math.Abs(float64(got.R)-255*channel/alpha) > 1:
				t.Fatalf("%s of %v on %v is %v, want red %.2f and alpha %.2f", mode.Name, s, d, got, 255*channel/alpha, 255*alpha)
			}
		}
	}
}
