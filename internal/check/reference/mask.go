package reference

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// The choices of the control "mode".
const (
	greyMask = iota
	andOr
	andXor
)

func mask() Effect {
	opacity := share("opacity", 1)
	opacity.Needs = Values{"mode": greyMask}
	return Effect{
		Name: "mask", Summary: "Shows a sprite through a grey mask, or by AND and then OR or XOR",
		Controls: []Control{choice("mode", "grey", "AND, OR", "AND, XOR"), opacity},
		Recipes: []Recipe{{
			Case: "For a grey mask", Values: Values{"mode": greyMask}, Levels: 1,
			Passes: over("result = texture(sprite, uv);", "result.a *= texture(mask, uv).r * opacity;"),
		}, logicRecipe(andOr, "OR"), logicRecipe(andXor, "XOR")},
		stage: stageMask,
	}
}

// logicRecipe returns the recipe for an AND mask, whose sprite is joined by an operation.
func logicRecipe(mode float64, operation string) Recipe {
	return Recipe{
		Case: "For AND and " + operation + ", in two draws", Values: Values{"mode": mode},
		Passes: []Pass{
			{State: []string{"glEnable(GL_COLOR_LOGIC_OP); // not in OpenGL ES or WebGL", "glLogicOp(GL_AND);"}, Main: []string{"result = texture(mask, uv);"}},
			{State: []string{"glLogicOp(GL_" + operation + ");"}, Main: []string{"result = vec4(texture(sprite, uv).rgb, 0.0);"}},
		},
	}
}

func stageMask(x *Example, v Values) error {
	x.set("int", "mode", v["mode"])
	fade := x.fade("opacity", v["opacity"])
	if v["mode"] == greyMask {
		x.backdrop("background", "garden.png")
		x.lay(scene.Layer{Picture: x.picture("sprite", snapshot{file: "room.png"}), Mask: x.picture("mask", snapshot{file: "room_mask.png"}), Fade: fade})
		return nil
	}
	x.backdrop("background", "aurora.png")
	x.picture("sprite", snapshot{file: "penguins.png", scale: 0.55, ground: color.NRGBA{A: 255}})
	andMask := x.picture("mask", snapshot{file: "penguins_mask.png", scale: 0.55, ground: white()})
	sprite := &x.Textures[1]
	sprite.Image = withMoon(sprite.Image, andMask)
	layer := scene.Layer{Picture: scene.Adopt(sprite.Image), AndMask: andMask}
	if v["mode"] == andXor {
		layer.Blend = scene.Xor
	}
	x.lay(layer)
	return nil
}

func white() color.NRGBA { return color.NRGBA{R: 255, G: 255, B: 255, A: 255} }

// withMoon returns a sprite with a white disc behind its figure, where the mask
// is white too. Only there do OR and XOR differ.
func withMoon(sprite *image.NRGBA, andMask *scene.Picture) *image.NRGBA {
	const centreX, centreY, radius = 290, 125, 105
	out := raster.Copy(sprite)
	for y := range height {
		for x, m := range andMask.Row(y) {
			if dx, dy := x-centreX, y-centreY; dx*dx+dy*dy < radius*radius && m == white() {
				out.SetNRGBA(x, y, white())
			}
		}
	}
	return out
}
