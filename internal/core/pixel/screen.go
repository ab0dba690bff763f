package pixel

import (
	"image"
	"image/color"
)

// The screen keyer works in two passes, each over a pixel and a few of its
// neighbours. ScreenMeasure rates how unlike the screen each pixel is, and
// ScreenCut turns that into coverage and takes the screen out of the colour.
//
// Shares are in 256ths. No quotient has a negative operand or one above 2^24,
// so GLSL defines it and SIMD can take it in floats.

// A Keyer holds the keyer's constants. All are 32-bit, for GLSL and SIMD.
type Keyer struct {
	Left, Right, Spill RGB
	Linear             int32 // 1 or 0
	Sharpen            int32
	Shadow             int32
	Noise, NoiseSlope  int32 // of the ramp from bare screen to subject
	Black, ClipSlope   int32 // of the ramp from clear to solid
	Despill            int32
}

// Cross is where a pixel's four neighbours lie.
var Cross = [4]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// RGB is a colour with room for arithmetic.
type RGB [3]int32

// Channels widens a colour.
func Channels(c color.NRGBA) RGB { return RGB{int32(c.R), int32(c.G), int32(c.B)} }

// Dot returns the sum of the channels' products.
func (c RGB) Dot(w RGB) int32 { return c[0]*w[0] + c[1]*w[1] + c[2]*w[2] }

func (c RGB) withAlpha(alpha int32) color.NRGBA {
	return color.NRGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: uint8(alpha)}
}

func clamp(v, low, high int32) int32 { return min(max(v, low), high) }

// Share returns how much of the plate's screen there seems to be in c: 256 for
// the screen itself, 0 for greys, and less for colours opposed to it.
func (k *Keyer) Share(c, plate RGB) int32 {
	side := func(weights RGB) int32 {
		whole := max(plate.Dot(weights), 1)
		return (clamp(c.Dot(weights), -4*whole, 2*whole)+4*whole)*256/whole - 1024
	}
	return min(side(k.Left), side(k.Right))
}

// Unlike returns 256 less the Share that c would have in the plate's light, so
// that shadows and highlights on the screen come out near 0.
func (k *Keyer) Unlike(c, plate RGB) int32 {
	relight := min(plate.Dot(k.Spill)*256/max(c.Dot(k.Spill), 1), k.Shadow)
	return 256 - k.Share(c, plate)*relight>>8
}

// Sharpened restores the detail that subsampling took from a pixel's chroma.
// near are its four neighbours, and far the four beyond them. Whatever way
// chroma moves with luma among the far ones, it moves with luma's detail too.
func (k *Keyer) Sharpened(centre color.NRGBA, near, far *[4]color.NRGBA) RGB {
	c, luma := Channels(centre), int32(Grey(centre))
	detail := 4 * luma
	for _, tap := range near {
		detail -= int32(Grey(tap))
	}
	if max(detail, -detail) <= DetailFloor {
		return c
	}
	var variance int32
	var covariance RGB
	for _, tap := range far {
		step := int32(Grey(tap)) - luma
		smooth := step + detail*3>>4 // as blurred as the chroma is
		variance += smooth * smooth
		for i, v := range Channels(tap) {
			covariance[i] += smooth * (v - c[i] - step)
		}
	}
	variance = (variance + SharpenFloor) >> 4
	for i := range c {
		slope := (clamp(covariance[i]>>4, -2*variance, 2*variance)+2*variance)*64/variance - 128
		c[i] = clamp(c[i]+clamp((slope*detail*k.Sharpen+2048)>>12, -SharpenMost, SharpenMost), 0, 255)
	}
	return c
}

// Below these, luma's detail and its variance are taken for noise.
const (
	DetailFloor  = 14
	SharpenFloor = 200
)

// SharpenMost is the most levels by which a channel is moved.
const SharpenMost = 36

// ScreenMeasure is the first pass. It returns the sharpened colour, with
// Unlike/2 + 32 as its alpha.
func (k *Keyer) ScreenMeasure(centre color.NRGBA, near, far *[4]color.NRGBA, plate color.NRGBA) color.NRGBA {
	c := Channels(centre)
	if k.Sharpen != 0 {
		c = k.Sharpened(centre, near, far)
	}
	return c.withAlpha(clamp(k.Unlike(c, Channels(plate))>>1+32, 0, 255))
}

// MaxLight is the Light of 255, and LightNoise what a dark channel may be off by.
const (
	MaxLight   = 255 * 16
	LightNoise = 48
)

// Light returns a colour in the terms in which it was mixed. Squaring stands in
// for a camera's curve.
func (k *Keyer) Light(c RGB) RGB {
	for i, v := range c {
		if c[i] = 16 * v; k.Linear != 0 {
			c[i] = (v*v + 8) >> 4
		}
	}
	return c
}

// Unmix returns the stored colour that, at this coverage over the plate, gives
// light. Both of those are from Light.
func (k *Keyer) Unmix(light, plate RGB, coverage int32) (c RGB) {
	for i := range c {
		v := clamp(plate[i]*coverage+(light[i]-plate[i])*256, 0, MaxLight*coverage) / coverage
		if c[i] = (v + 8) >> 4; k.Linear != 0 {
			c[i] = min((Root(64*v)+1)>>1, 255)
		}
	}
	return c
}

// Rough returns the coverage that a grey subject would need to give light, and
// the direction from the screen's colour to it, as an index of scene.Shot.Reach.
func (k *Keyer) Rough(light, plate RGB) (coverage, direction int32) {
	coverage = max(256-k.Share(light, plate), 1)
	met := k.Unmix(light, plate, coverage)
	return coverage, met[0]>>4<<8 | met[1]>>4<<4 | met[2]>>4
}

// Around is what ScreenCut needs of the first pass's alphas round a pixel.
type Around struct {
	Blurred int32 // four times its own, and three times each neighbour's
	Least   int32 // of its own and of eight on a ring

	Close [4]int32 // part of the way to that ring, in the order of Cross
}

// ScreenCut is the second pass. measured is from the first, and own is the
// picture's pixel.
func (k *Keyer) ScreenCut(measured color.NRGBA, around Around, plate, own color.NRGBA, reaches *[4096]int32) color.NRGBA {
	// Neighbours average out the noise that one pixel cannot tell from a wisp.
	present := clamp((around.Blurred>>3-64-k.Noise)*k.NoiseSlope>>8, 0, 256)
	held := (int32(plate.A) - 128) * 259 >> 7
	if max(present, held) == 0 {
		return color.NRGBA{}
	}

	c := Channels(measured)
	if around.Least >= SolidFrom {
		c = Channels(own) // sharpening is for edges
	}
	light, screen := k.Light(c), k.Light(Channels(plate))
	coverage, rough := int32(256), int32(256)
	if around.Least < SolidFrom {
		coverage, rough = k.coverage(light, screen, measured.A, around, reaches)
	}
	clipped := clamp((coverage-k.Black)*k.ClipSlope>>8, 0, 256)
	alpha := Mul(own.A, uint8(min(max(clipped*present>>8, held), 2*int32(plate.A), 255)))
	if alpha == 0 {
		return color.NRGBA{}
	}

	// Spill is the screen's light too, and is unmixed with the rest.
	coverage, despill := max(coverage, held), k.Despill*(256-max(held, 0))>>8
	if coverage -= max(coverage-rough, 0) * despill >> 8; coverage < 256 {
		c = k.Unmix(light, screen, max(coverage, 1))
	}

	// Only what lies beyond both sides is spill, so yellow and cyan keep theirs.
	spill := max(min(c.Dot(k.Left), c.Dot(k.Right)), 0) * despill >> 8
	for i := range c {
		c[i] = max(c[i]-spill*k.Spill[i], 0)
	}
	return c.withAlpha(int32(alpha))
}

// coverage returns how much of a pixel is subject, and how much is not the
// screen's light. The two differ by the spill.
func (k *Keyer) coverage(light, screen RGB, measure uint8, around Around, reaches *[4096]int32) (coverage, rough int32) {
	rough, direction := k.Rough(light, screen)
	reach := reaches[direction]
	coverage = min(rough*256/reach, 256)
	// No more of the screen can show than there is light for in each channel.
	for i := range light {
		coverage = max(coverage, 256-(light[i]+LightNoise)*256/(screen[i]+1))
	}

	// Far from any screen, a colour that falls short of its reach is spill or
	// shading, not a hole.
	depth := 2*around.Least - 64 - min(reach*InsideFrom>>8, InsideCap)
	// So is one in a level patch with no screen in it, however near the outline.
	near := &around.Close
	slope := max(near[0]-near[1], near[1]-near[0], near[2]-near[3], near[3]-near[2])
	depth = max(depth, 4*min(min(int32(measure), near[0], near[1], near[2], near[3])-LevelFrom, LevelSlope-slope))
	inside := clamp(min(depth, rough-GlassUpTo)*InsideSlope, 0, 256)
	coverage += (256 - coverage) * inside >> 8
	// A trace of spill on something bright reads as a great deal. So inside,
	// trust the first pass, which allowed for brightness.
	return coverage, rough + max(2*int32(measure)-64-rough, 0)*inside>>8
}

// A level patch has the first pass's alphas above LevelFrom, and differing by
// less than LevelSlope.
const (
	LevelFrom  = 140
	LevelSlope = 24
)

// SolidFrom is the first pass's alpha from which a whole ring is plainly subject.
const SolidFrom = 156

// The ramp on which a pixel comes to count as inside the subject: it starts at
// a share of the reach, but no later than the cap. Glass is never inside.
const (
	InsideFrom  = 176
	InsideCap   = 210
	InsideSlope = 7
	GlassUpTo   = 100
)
