package pixel

import (
	"image/color"
	"math/bits"
)

// Wide-gamut and HDR video reaches the canvas in four steps: signal to linear
// light, light to the primaries of sRGB, light to levels, and last a shoulder
// that brings the brightest channel under white. The other two follow it in
// proportion, which is what keeps the hue.

// The precision of each step.
const (
	ToneSteps = 4096          // the entries in each table
	SignalMax = ToneSteps - 1 // R'G'B' has 12 bits

	LightBits = 18                    // reference white is 1<<LightBits
	LightBias = 256                   // makes the lowest steps of [LightStep] even
	LightMax  = 1<<24 - 1 - LightBias // 64 times white, and exact in a float32

	GamutBits = 14
	SplitBits = 12 // light is multiplied in two halves, as the whole would overflow

	LevelBits = 5 // of a level's fraction
	GainBits  = 15
)

// A Gamut takes light to the primaries of sRGB. Each channel is green, plus
// shares of how far red and blue are from green, so greys come through exactly.
type Gamut struct{ Red, Blue RGB }

// ToSRGB converts light. What sRGB cannot show is clipped.
func (g *Gamut) ToSRGB(light RGB) (c RGB) {
	const low = 1<<SplitBits - 1
	red, blue := light[0]-light[1], light[2]-light[1]
	for i := range c {
		coarse := (red>>SplitBits)*g.Red[i] + (blue>>SplitBits)*g.Blue[i]
		fine := (red&low)*g.Red[i] + (blue&low)*g.Blue[i]
		c[i] = clamp(light[1]+roundOff(coarse+fine>>SplitBits, GamutBits-SplitBits), 0, LightMax)
	}
	return c
}

// LightStep places light in a table that has 256 entries for each doubling.
// These are the top bits of a float32, which is how GLSL and SIMD find them.
func LightStep(light int32) int32 {
	biased := light + LightBias
	doublings := int32(bits.Len32(uint32(biased)) - 9)
	return doublings<<8 + biased>>doublings - 256
}

// A ToneMap converts one kind of video. It never changes.
type ToneMap struct {
	Gamut  Gamut
	Tables ToneTables
}

// ToneTables lie end to end, so that a renderer can treat them as one.
type ToneTables struct {
	Light [ToneSteps]int32 // for each signal
	Level [ToneSteps]int32 // for each LightStep; in HDR it goes on past 255

	// For the brightest channel's LightStep, the high half is that channel's
	// final level, and the low half the gain on how far the others lie below it.
	Shoulder [ToneSteps]int32
}

// Map converts one pixel from [YUVDecoder.Signal].
func (t *ToneTables) Map(gamut *Gamut, signal RGB) color.NRGBA {
	light := gamut.ToSRGB(RGB{t.Light[signal[0]], t.Light[signal[1]], t.Light[signal[2]]})
	steps := RGB{LightStep(light[0]), LightStep(light[1]), LightStep(light[2])}
	brightest := max(steps[0], steps[1], steps[2])
	top, gain := t.Shoulder[brightest]>>16, t.Shoulder[brightest]&0xffff
	var c RGB
	for i, step := range steps {
		below := t.Level[brightest] - t.Level[step]
		c[i] = roundOff(top<<GainBits-below*gain, GainBits+LevelBits)
	}
	return c.withAlpha(255)
}
