// Package shaders holds glview's GLSL.
//
// The files in effects are pure functions, valid as GLSL 3.30 and ES 3.00, and
// twins of the Go formulas of the same names. The files in renderer feed them
// from the OpenGL renderer's storage. Those in window put results on a screen,
// and those in reference wrap one effect each for use in other programs.
package shaders

import (
	"embed"
	"fmt"
	"strings"

	"example.com/glview/internal/pixel"
	"example.com/glview/internal/warp"
)

//go:embed effects prepare reference renderer window
var files embed.FS

// A Dialect is the start of a shader, which says what GLSL it is written in.
type Dialect string

// The dialects.
const (
	GL330 Dialect = "#version 330 core\n"
	GL430 Dialect = "#version 430 core\n"
	ES300 Dialect = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
)

// File returns one of the embedded files, such as "effects/key.glsl".
// It panics if there is none, which no input from a user can cause.
func File(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Define returns a #define line.
func Define(name string, value any) string { return fmt.Sprintf("#define %s %v\n", name, value) }

// Effects returns all the effect functions, after the constants they need.
func Effects() string {
	return Define("TEXEL_BITS", pixel.TexelBits) + Define("EDGE_BITS", pixel.EdgeBits) +
		Define("FINE_BITS", warp.FineBits) + Define("FOG_REACH", pixel.FogReach) +
		File("effects/blend.glsl") + File("effects/key.glsl") + File("effects/mask.glsl") +
		File("effects/fog.glsl") + File("effects/filter.glsl")
}

// VideoEffects returns the functions that prepare a video frame, after the
// constants and types they need.
func VideoEffects() string {
	return Define("YUV_BITS", pixel.YUVBits) + Define("SHARPEN_FLOOR", pixel.SharpenFloor) +
		Define("DETAIL_FLOOR", pixel.DetailFloor) + Define("SOLID_FROM", pixel.SolidFrom) +
		Define("SHARPEN_MOST", pixel.SharpenMost) + Define("LEVEL_FROM", pixel.LevelFrom) + Define("LEVEL_SLOPE", pixel.LevelSlope) +
		Define("MAX_LIGHT", pixel.MaxLight) + Define("LIGHT_NOISE", pixel.LightNoise) +
		Define("INSIDE_FROM", pixel.InsideFrom) + Define("INSIDE_CAP", pixel.InsideCap) +
		Define("INSIDE_SLOPE", pixel.InsideSlope) + Define("GLASS_UP_TO", pixel.GlassUpTo) +
		Struct[pixel.YUVDecoder]("YUVDecoder") + Struct[pixel.Keyer]("Keyer") +
		File("effects/blend.glsl") + File("effects/yuv.glsl") + File("effects/screen.glsl")
}

// Join returns a whole shader.
func Join(d Dialect, parts ...string) string { return string(d) + strings.Join(parts, "\n") }
