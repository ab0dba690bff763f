package shaders

import (
	"fmt"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// library returns the functions that one form of an effect may call.
func library(effect string, f Form) string {
	switch {
	case f == Float:
		return chooser("vec4", "vec3", floatMix)
	case effect == "screen":
		return VideoEffects() + File("reference/bytes.glsl")
	}
	return Effects() + chooser("uvec4", "uvec4", exactMix) +
		glsl.Struct[pixel.ColorMatrix]("ColorMatrix") + File("effects/colour.glsl") +
		File("passes/corners.glsl") + File("passes/shadow.glsl") +
		glsl.Define("BLUR_RADIUS", prepare.BlurRadius) + File("effects/blur.glsl") +
		File("reference/bytes.glsl") + File("reference/gaussian.glsl")
}

// chooser returns the function that picks a blend mode by number, from multiply on.
func chooser(result, colour string, mix func(pixel.BlendMode) string) string {
	text := fmt.Appendf(nil, "\n%[1]s blend(int mode, %[2]s s, %[2]s d) {\n    switch (mode) {\n", result, colour)
	for i, mode := range pixel.BlendModes[scene.Multiply:] {
		text = fmt.Appendf(text, "    case %d: return %s; // %s\n", i, mix(mode), mode.Name)
	}
	return string(fmt.Appendf(text, "    }\n    return %s(0);\n}\n", result))
}

func exactMix(mode pixel.BlendMode) string { return mode.Identifier() + "Blend(s, d)" }

func floatMix(mode pixel.BlendMode) string {
	if mode.Clears {
		return "vec4(" + mode.Float + ", 0.0)"
	}
	return "vec4(" + mode.Float + ", 1.0)"
}
