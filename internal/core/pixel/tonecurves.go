package pixel

import (
	"math"
	"sync"

	"example.com/glview/internal/base/exact"
)

// A transfer is a transfer function. Signals and levels run from 0 to 1, and
// light is 1 at reference white.
type transfer struct {
	light func(signal float64) float64
	level func(light float64) float64
	hdr   bool
}

// SDR is decoded and encoded alike, so greys keep their levels, as in a clip that
// needs no conversion. HDR becomes ordinary video, so the two match in one scene.
var transfers = [...]transfer{
	{light: videoLight, level: videoLevel},
	{light: SRGBLight, level: srgbLevel},
	{light: HLGLight, level: videoLevel, hdr: true},
	{light: PQLight, level: videoLevel, hdr: true},
}

var gamuts = [...]Gamut{
	{Red: RGB{1 << GamutBits, 0, 0}, Blue: RGB{0, 0, 1 << GamutBits}}, // sRGB
	{Red: RGB{20069, -689, -322}, Blue: RGB{0, 0, 17994}},             // Display P3
	{Red: RGB{27205, -2041, -297}, Blue: RGB{-1194, -137, 18329}},     // BT.2020
}

var toneMaps [len(transfers)][len(gamuts)]struct {
	build sync.Once
	built *ToneMap
}

// ToneMapFor returns the map for a transfer function and primaries, numbered as
// in package scene. Each is built when it is first needed.
func ToneMapFor(transfer, primaries int) *ToneMap {
	entry := &toneMaps[transfer][primaries]
	entry.build.Do(func() { entry.built = newToneMap(transfers[transfer], gamuts[primaries]) })
	return entry.built
}

// whiteNits is HDR's reference white, from ITU-R BT.2408.
const whiteNits = 203

func videoLight(signal float64) float64 { return exact.Pow(signal, 2.4) }
func videoLevel(light float64) float64  { return exact.Pow(light, 1/2.4) }

// SRGBLight decodes the sRGB curve.
func SRGBLight(signal float64) float64 {
	if signal <= 0.04045 {
		return signal / 12.92
	}
	return exact.Pow((signal+0.055)/1.055, 2.4)
}

func srgbLevel(light float64) float64 {
	if light <= 0.0031308 {
		return exact.Mul(light, 12.92)
	}
	return exact.Mul(exact.Pow(light, 1/2.4), 1.055) - 0.055
}

// HLGLight is for a display of 1000 nits. Its system gamma acts on each channel
// rather than on luminance, as in ffmpeg's zscale.
func HLGLight(signal float64) float64 {
	const a, b, c = 0.17883277, 0.28466892, 0.55991073
	scene := exact.Mul(signal, signal) / 3
	if signal > 0.5 {
		scene = (exact.Pow(math.E, (signal-c)/a) + b) / 12
	}
	return exact.Mul(exact.Pow(scene, 1.2), 1000.0/whiteNits)
}

// PQLight decodes SMPTE ST 2084.
func PQLight(signal float64) float64 {
	const m1, m2, c1, c2, c3 = 2610.0 / 16384, 2523.0 / 32, 3424.0 / 4096, 2413.0 / 128, 2392.0 / 128
	root := exact.Pow(signal, 1/m2)
	return exact.Mul(exact.Pow((root-c1)/(c2-exact.Mul(c3, root)), 1/m1), 10000.0/whiteNits)
}

// RollOff leaves light alone up to a knee, and then bends it smoothly towards 1.
// Reference white comes to level 238, and 1000 nits to 253.
func RollOff(light float64) float64 {
	const knee = 0.7
	if light <= knee {
		return light
	}
	over := light - knee
	return knee + exact.Mul(over, 1-knee)/(over+(1-knee))
}

// saturation falls above reference white. A coloured highlight has no room to
// grow brighter, so without this it would be one flat patch.
func saturation(light float64) float64 {
	if light <= 1 {
		return 1
	}
	return exact.Pow(light, -0.2)
}

func newToneMap(curves transfer, gamut Gamut) *ToneMap {
	const white = 255 << LevelBits
	fixed := func(v, one float64) int32 { return int32(exact.Round(exact.Mul(v, one))) }
	m := &ToneMap{Gamut: gamut}
	for i := range ToneSteps {
		m.Tables.Light[i] = fixed(curves.light(float64(i)/SignalMax), 1<<LightBits)

		light := lightAt(i)
		if !curves.hdr {
			light = min(light, 1)
		}
		level := fixed(curves.level(light), white)
		top, gain := level, int32(1<<GainBits)
		if curves.hdr && level > 0 {
			top = fixed(curves.level(RollOff(light)), white)
			gain = fixed(saturation(light), float64(top<<GainBits/level))
		}
		m.Tables.Level[i], m.Tables.Shoulder[i] = level, top<<16|gain
	}
	return m
}

// lightAt returns the middle of the light that has one [LightStep].
func lightAt(step int) float64 {
	width := 1 << (step >> 8)
	first := (256+step&255)*width - LightBias
	return float64(2*first+width-1) / (2 << LightBits)
}
