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
	return Effect{
		Name: "key", Summary: "Leaves one colour out of a sprite",
		Controls: append([]Control{level("tolerance", 0)}, channels(255, 0, 255)...),
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "lake.png")
			sprite := x.picture("sprite", snapshot{file: "balloons.png", scale: 0.7, ground: magenta()})
			k := &scene.Key{Color: x.colour("key", v), Tolerance: uint8(v["tolerance"])}
			x.set("int", "tolerance", float64(k.Tolerance))
			x.lay(scene.Layer{Picture: sprite, Key: k})
			return nil
		},
	}
}

func mask() Effect {
	const grey, andXor = 0, 2
	return Effect{
		Name: "mask", Summary: "Shows a sprite through a grey mask, or by AND and OR",
		Controls: []Control{choice("mode", "grey", "AND, OR", "AND, XOR"), share("opacity", 1)},
		stage: func(x *Example, v Values) error {
			mode := int(v["mode"])
			x.set("int", "mode", float64(mode))
			fade := x.fade("opacity", v["opacity"])
			if mode == grey {
				x.backdrop("background", "garden.png")
				x.lay(scene.Layer{Picture: x.picture("sprite", snapshot{file: "room.png"}), Mask: x.picture("mask", snapshot{file: "room_mask.png"}), Fade: fade})
				return nil
			}
			x.backdrop("background", "aurora.png")
			layer := scene.Layer{
				Picture: x.picture("sprite", snapshot{file: "penguins.png", scale: 0.55, ground: color.NRGBA{A: 255}}),
				AndMask: x.picture("mask", snapshot{file: "penguins_mask.png", scale: 0.55, ground: color.NRGBA{R: 255, G: 255, B: 255, A: 255}}),
			}
			if mode == andXor {
				layer.Blend = scene.Xor
			}
			x.lay(layer)
			return nil
		},
	}
}

func blend() Effect {
	return Effect{
		Name: "blend", Summary: "Lays a sprite over a background by its alpha and an opacity",
		Controls: []Control{share("opacity", 0.6), choice("classic", "over", "mix256")},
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
