package reference_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
)

// fixedFunction is OpenGL's sum for one channel of a premultiplied source on an opaque canvas.
func fixedFunction(t *testing.T, factors string, s, alpha, d float64) float64 {
	t.Helper()
	factor := func(name string) float64 {
		name, inverted := strings.CutPrefix(name, "ONE_MINUS_")
		value, known := map[string]float64{"ZERO": 0, "ONE": 1, "SRC_COLOR": s, "SRC_ALPHA": alpha, "DST_COLOR": d, "DST_ALPHA": 1}[name]
		if !known {
			t.Fatalf("%s has an unknown factor", factors)
		}
		if inverted {
			return 1 - value
		}
		return value
	}
	source, destination, _ := strings.Cut(factors, ", ")
	return min(s*factor(source)+d*factor(destination), 1)
}

func TestFactorsGiveTheModesColours(t *testing.T) {
	levels := []uint8{0, 40, 127, 200, 255}
	for number, mode := range reference.Modes() {
		for i := 0; mode.Factors != "" && i < 5*5*5; i++ {
			s, alpha, d := levels[i%5], levels[i/5%5], levels[i/25]
			pane := scene.Layer{Color: color.NRGBA{R: s, G: 1, A: alpha}, Blend: scene.Multiply + scene.Blend(number)}
			exact := defined(t, &scene.Frame{Size: image.Pt(1, 1), Background: color.NRGBA{R: d, A: 255}, Layers: []scene.Layer{pane}}).NRGBAAt(0, 0)
			want := float64(exact.R) * float64(exact.A) / 255
			got := 255 * fixedFunction(t, mode.Factors, float64(s)*float64(alpha)/(255*255), float64(alpha)/255, float64(d)/255)
			if math.Abs(got-want) > 1 {
				t.Errorf("%s of %d at alpha %d on %d: its factors give %.1f, not %.1f", mode.Name, s, alpha, d, got, want)
			}
		}
	}
}
