package reference

import (
	"strings"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// Modes returns the blends that the effect "modes" chooses from, by number.
func Modes() []pixel.BlendMode { return pixel.BlendModes[scene.Multiply:] }

func modes() Effect {
	var names []string
	for _, mode := range Modes() {
		names = append(names, mode.Name)
	}
	return Effect{
		Name: "modes", Summary: "Combines a sprite with a background by multiply, screen, add or another blend mode",
		Controls: []Control{choice("mode", names...), share("opacity", 1)}, Family: true,
		Recipes: []Recipe{ModeRecipe(0)},
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "lake.png")
			x.lay(scene.Layer{Picture: x.balloons(), Fade: x.fade("opacity", v["opacity"]), Blend: scene.Multiply + scene.Blend(v["mode"])})
			x.set("int", "mode", v["mode"])
			return nil
		},
	}
}

// ModeRecipe returns the recipe for one of [Modes] that has Factors and keeps the canvas opaque.
func ModeRecipe(number int) Recipe {
	mode := Modes()[number]
	factors := "GL_" + strings.ReplaceAll(mode.Factors, ", ", ", GL_")
	return Recipe{Case: "For " + mode.Name, Values: Values{"mode": float64(number)}, Levels: 2, Passes: []Pass{{
		State: []string{enableBlend, "glBlendFuncSeparate(" + factors + ", GL_ZERO, GL_ONE);"},
		Main:  []string{"vec4 s = texture(sprite, uv);", "result = vec4(s.rgb, 1.0) * s.a * opacity; // premultiplied"},
	}}}
}

func tint() Effect {
	return Effect{
		Name: "tint", Summary: "Multiplies a sprite's colour by another",
		Controls: channels(140, 170, 255),
		Recipes:  []Recipe{{Levels: 1, Passes: over("result = texture(sprite, uv) * vec4(tint, 1.0);")}},
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "aurora.png")
			x.lay(scene.Layer{Picture: x.balloons(), Tint: scene.TintOf(x.colour("tint", v))})
			return nil
		},
	}
}

func adjust() Effect {
	return Effect{
		Name: "adjust", Summary: "Changes a picture's brightness, contrast or saturation",
		Controls: []Control{
			choice("adjustment", "brightness", "contrast", "saturation"),
			{Name: "amount", Default: 0.4, Max: 2.5, Step: 0.05},
		},
		Family: true,
		stage: func(x *Example, v Values) error {
			x.backdrop("picture", "garden.png")
			e := &x.Frame.Layers[0].Effects
			factors := []*scene.Factor{&e.Brightness, &e.Contrast, &e.Saturation}
			*factors[int(v["adjustment"])] = scene.Times(v["amount"])
			x.set("int", "adjustment", v["adjustment"])
			x.set("float", "amount", v["amount"])

			const one = 1 << pixel.MatrixBits
			matrix := pixel.ColorMatrix{Red: pixel.RGB{one, 0, 0}, Green: pixel.RGB{0, one, 0}, Blue: pixel.RGB{0, 0, one}, Offset: one / 2}
			if params := x.params("recolor"); params.IsValid() { // an amount of 1 needs no pass
				matrix = params.Interface().(pixel.ColorMatrix)
			}
			row := func(name string, c pixel.RGB) { x.set("ivec3", name, float64(c[0]), float64(c[1]), float64(c[2])) }
			row("matrix.Red", matrix.Red)
			row("matrix.Green", matrix.Green)
			row("matrix.Blue", matrix.Blue)
			x.set("int", "matrix.Offset", float64(matrix.Offset))
			return nil
		},
	}
}
