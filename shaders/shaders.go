// Package shaders holds glview's GLSL.
//
// The files in effects are pure functions, valid as GLSL 3.30 and ES 3.00, and
// twins of the Go formulas of the same names. Those in passes each make a texture
// from others, and those in renderer feed both from the OpenGL renderer's storage.
// Those in window put results on a screen, and those in reference wrap one
// effect each for use in other programs.
package shaders

import (
	"embed"
	"strings"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/warp"
)

//go:embed effects passes reference renderer window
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

// Constants returns the #define lines that the files in effects need.
func Constants() string {
	return glsl.Define("TEXEL_BITS", pixel.TexelBits) + glsl.Define("EDGE_BITS", pixel.EdgeBits) +
		glsl.Define("FINE_BITS", warp.FineBits) + glsl.Define("FOG_REACH", pixel.FogReach) +
		glsl.Define("FILTER_BITS", pixel.FilterBits) + glsl.Define("COLUMN_BITS", pixel.ColumnBits) + glsl.Define("MATRIX_BITS", pixel.MatrixBits) +
		glsl.Define("YUV_BITS", pixel.YUVBits) + glsl.Define("DEEP_MAX", pixel.DeepMax) +
		glsl.Define("GATE_SLOPE", pixel.GateSlope) +
		glsl.Define("GATE_SUBJECT_FROM", pixel.GateSubjectFrom) + glsl.Define("GATE_DOUBT_FROM", pixel.GateDoubtFrom) +
		glsl.Define("NEARLY_SOLID", pixel.NearlySolid) + glsl.Define("SOLID_BOOST", pixel.SolidBoost) + glsl.Define("DEAD_ZONE", pixel.DeadZone)
}

// Effects returns the functions that sample and combine, after the constants.
func Effects() string {
	return Constants() + File("effects/blend.glsl") + File("effects/key.glsl") + File("effects/mask.glsl") +
		File("effects/fog.glsl") + File("effects/filter.glsl") + File("effects/modes.glsl")
}

// VideoEffects returns the functions that prepare a video frame, after the
// constants and types they need.
func VideoEffects() string {
	return Constants() + glsl.Struct[pixel.YUVDecoder]("YUVDecoder") + glsl.Struct[pixel.Keyer]("Keyer") +
		File("effects/blend.glsl") + File("effects/yuv.glsl") + File("effects/screen.glsl")
}

// Join returns a whole shader.
func Join(d Dialect, parts ...string) string { return string(d) + strings.Join(parts, "\n") }
