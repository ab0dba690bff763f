package reference

import (
	"image"
	"image/color"

	"example.com/glview/scene"
)

func magenta() color.NRGBA { return color.NRGBA{R: 255, B: 255, A: 255} }

// balloons gives the sampler "sprite" a cut-out with soft edges.
func (x *Example) balloons() *scene.Picture {
	return x.picture("sprite", snapshot{file: "balloons.png", scale: 0.7, key: magenta()})
}

func key() Effect {
	const top = 9
	size := image.Pt(378, 252)
	return Effect{
		Name: "key", Summary: "Draws a sprite as a textured quad, and discards one colour",
		Controls: append([]Control{{Name: "left", Default: 50, Min: -150, Max: 250, Step: 1}, level("tolerance", 0)}, channels(255, 0, 255)...),
		Quad:     true,
		stage: func(x *Example, v Values) error {
			x.backdrop("target", "lake.png")
			at := image.Pt(int(v["left"]), top)
			layer := x.sprite(snapshot{file: "balloons.png", size: size, scale: 0.7, ground: magenta()}, at)
			layer.Key = &scene.Key{Color: x.colour("key", v), Tolerance: uint8(v["tolerance"])}
			x.lay(layer)
			x.set("int", "tolerance", float64(layer.Key.Tolerance))
			x.set("vec4", "rect", float64(at.X), top, float64(at.X+size.X), float64(top+size.Y))
			x.set("vec2", "viewport", width, height)
			return nil
		},
	}
}

func blend() Effect {
	return Effect{
		Name: "blend", Summary: "Lays a sprite over a background by its alpha and an opacity",
		Controls: []Control{share("opacity", 0.6), choice("classic", "over", "mix256")},
		Recipes:  []Recipe{{Values: Values{"classic": 0}, Levels: 1, Passes: over("result = texture(sprite, uv);", "result.a *= opacity;")}},
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "valley.png")
			layer := scene.Layer{
				Picture: x.balloons(),
				Fade:    x.fade("opacity", v["opacity"]), Blend: scene.Blend(v["classic"]),
			}
			x.set("bool", "classic", float64(layer.Blend))
			x.lay(layer)
			return nil
		},
	}
}

func dissolve() Effect {
	return Effect{
		Name: "dissolve", Summary: "Fades from one picture to the next",
		Controls: []Control{share("progress", 0.5)},
		Recipes: []Recipe{{Levels: 1, Passes: []Pass{{
			State: []string{enableBlend, "glBlendColor(0, 0, 0, progress);", "glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);"},
			Main:  []string{"result = texture(after, uv);"},
		}}}},
		stage: func(x *Example, v Values) error {
			x.backdrop("before", "lake.png")
			x.lay(scene.Layer{Picture: x.picture("after", snapshot{file: "trail.png"}), Fade: x.fade("progress", v["progress"])})
			return nil
		},
	}
}

func glass() Effect {
	const left, top, right, bottom = 90, 45, 390, 225
	return Effect{
		Name: "glass", Summary: "Tints a rectangle with a pane of one colour",
		Controls: append([]Control{share("opacity", 0.4)}, channels(88, 184, 232)...),
		Recipes:  []Recipe{{Case: "On a quad that is the pane", Quad: "pane", Levels: 1, Passes: over("result = vec4(tint, opacity);")}},
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "garden.png")
			x.lay(scene.Layer{
				Color: x.colour("tint", v), Fade: x.fade("opacity", v["opacity"]),
				Size: image.Pt(right-left, bottom-top), Placements: scene.At(left, top),
			})
			x.set("vec4", "pane", left, top, right, bottom)
			return nil
		},
	}
}
