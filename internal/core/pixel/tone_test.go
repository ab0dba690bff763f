package pixel

import (
	"image/color"
	"math"
	"testing"
)

// The numbers of package scene.
const (
	bt1886, srgb, hlg, pq = 0, 1, 2, 3
	p3, bt2020            = 1, 2
)

func mapped(transfer, primaries int, signal ...float64) color.NRGBA {
	var c RGB
	for i := range c {
		c[i] = int32(math.Round(signal[i%len(signal)] * SignalMax))
	}
	m := ToneMapFor(transfer, primaries)
	return m.Tables.Map(&m.Gamut, c)
}

// inPQ returns the BT.2020 signal for linear sRGB, in which 1 is reference white.
func inPQ(r, g, b float64) (signal []float64) {
	for _, row := range [][3]float64{{0.627404, 0.329283, 0.043313}, {0.069097, 0.919540, 0.011362}, {0.016391, 0.088013, 0.895595}} {
		y := math.Pow((row[0]*r+row[1]*g+row[2]*b)*203/10000, 0.1593017578125)
		signal = append(signal, math.Pow((0.8359375+18.8515625*y)/(1+18.6875*y), 78.84375))
	}
	return signal
}

func TestKnownColoursComeThrough(t *testing.T) {
	grey := func(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }
	for name, c := range map[string]struct{ got, want color.NRGBA }{
		"HLG's reference white": {mapped(hlg, bt2020, 0.75), grey(238)},
		"HLG's peak":            {mapped(hlg, bt2020, 1), grey(253)},
		"HLG's black":           {mapped(hlg, bt2020, 0), grey(0)},
		"PQ's reference white":  {mapped(pq, bt2020, inPQ(1, 1, 1)...), grey(238)},
		"PQ's peak":             {mapped(pq, bt2020, 1), grey(255)},
		"PQ's mid grey":         {mapped(pq, bt2020, inPQ(0.18, 0.18, 0.18)...), grey(125)},
		"orange in PQ":          {mapped(pq, bt2020, inPQ(0.5582, 0.1058, 0.02)...), color.NRGBA{200, 100, 50, 255}},
		"sRGB's red in P3":      {mapped(srgb, p3, 0.9175, 0.2003, 0.1386), color.NRGBA{255, 0, 0, 255}},
		"P3's own green":        {mapped(srgb, p3, 0, 1, 0), color.NRGBA{0, 255, 0, 255}},
	} {
		if c.got != c.want {
			t.Errorf("%s is %v, want %v", name, c.got, c.want)
		}
	}
}

func TestSDRGreysKeepTheirLevels(t *testing.T) {
	for _, transfer := range []int{bt1886, srgb} {
		for level := 2; level < 256; level++ {
			if got := mapped(transfer, bt2020, float64(level)/255); got != (color.NRGBA{uint8(level), uint8(level), uint8(level), 255}) {
				t.Errorf("transfer %d: %d became %v", transfer, level, got)
			}
		}
	}
}

func TestAnHDRRampMissesNoLevel(t *testing.T) {
	for _, transfer := range []int{hlg, pq} {
		var before uint8
		for step := range ToneSteps {
			c := mapped(transfer, bt2020, float64(step)/SignalMax)
			if c.R != c.G || c.B != c.G || c.G-before > 1 {
				t.Errorf("transfer %d: step %d goes from %d to %v", transfer, step, before, c)
			}
			before = c.G
		}
	}
}

func TestHighlightsKeepTheirHueAndGrowBrighter(t *testing.T) {
	var before color.NRGBA
	for _, times := range []float64{0.25, 0.5, 1, 2, 4, 8, 16, 32} {
		c := mapped(pq, bt2020, inPQ(times, 0.3*times, 0.05*times)...)
		hue := 60 * float64(c.G-c.B) / float64(c.R-c.B)
		if math.Abs(hue-26.8) > 0.7 || c.G <= before.G || c.R < before.R {
			t.Errorf("at %v times white, %v has the hue %.1f, after %v", times, c, hue, before)
		}
		before = c
	}
}

// The other languages rely on these.
func TestToneTablesSuitEveryTwin(t *testing.T) {
	for light := int32(0); light <= LightMax; light += 1 + light/5000 {
		if got, want := LightStep(light), int32(math.Float32bits(float32(light+LightBias))>>15)-(127+8)<<8; got != want {
			t.Fatalf("light %d has the step %d, and as a float %d", light, got, want)
		}
	}
	for transfer := range transfers {
		tables := &ToneMapFor(transfer, bt2020).Tables
		for i := 1; i < ToneSteps; i++ {
			top, gain := tables.Shoulder[i]>>16, tables.Shoulder[i]&0xffff
			if tables.Level[i] < tables.Level[i-1] || top > 255<<LevelBits || int(tables.Level[i])*int(gain) > int(top)<<GainBits {
				t.Fatalf("transfer %d, step %d: level %d, top %d, gain %d", transfer, i, tables.Level[i], top, gain)
			}
		}
	}
}
