package reference

import (
	"image"
	"image/color"

	"example.com/glview/scene"
)

// sigma ends below where the renderer starts to halve the picture, which one pass cannot do.
func sigma() Control { return Control{Name: "sigma", Default: 2.5, Min: 0.1, Max: 2.9, Step: 0.1} }

// gaussian gives both forms the blur of the top layer, or of its shadow.
func (x *Example) gaussian(sigma scene.Coord) {
	weights := x.params("convolve").FieldByName("Weights")
	x.table("weights", image.Pt(weights.Len(), 1), func(i int) uint32 { return uint32(weights.Index(i).Int()) })
	x.set("float", "sigma", sigma.Pixels())
}

func blur() Effect {
	return Effect{
		Name: "blur", Summary: "Blurs a sprite with a Gaussian, weighting colour by alpha",
		Controls: []Control{sigma()}, roundsTwice: true,
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "lake.png")
			effects := scene.Effects{Blur: scene.Px(v["sigma"])}
			x.lay(scene.Layer{Picture: x.balloons(), Effects: effects})
			x.gaussian(effects.Blur)
			return nil
		},
	}
}

func shadow() Effect {
	offset := func(name string) Control { return Control{Name: name, Default: 8, Min: -20, Max: 20, Step: 1} }
	return Effect{
		Name: "shadow", Summary: "Lays a blurred copy of a sprite's outline under it",
		Controls:    []Control{sigma(), offset("right"), offset("down"), {Name: "alpha", Default: 136, Min: 1, Max: 255, Step: 1}},
		roundsTwice: true,
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "valley.png")
			s := scene.Shadow{Blur: scene.Px(v["sigma"]), Offset: scene.Pt(v["right"], v["down"]), Color: color.NRGBA{A: uint8(v["alpha"])}}
			x.lay(scene.Layer{Picture: x.balloons(), Effects: scene.Effects{Shadow: s}})
			x.gaussian(s.Blur)
			x.set("vec2", "offset", v["right"], v["down"])
			x.set("vec4", "colour", 0, 0, 0, v["alpha"]/255)
			return nil
		},
	}
}

func radius() Effect {
	const left, top = 80, 45
	return Effect{
		Name: "radius", Summary: "Rounds a picture's corners",
		Controls: []Control{{Name: "radius", Default: 28, Min: 1, Max: height/2 - top, Step: 1}},
		stage: func(x *Example, v Values) error {
			x.backdrop("background", "aurora.png")
			layer := x.sprite(snapshot{file: "trail.png", size: image.Pt(width-2*left, height-2*top)}, image.Pt(left, top))
			layer.Effects.Radius = scene.Px(v["radius"])
			x.lay(layer)
			params := x.params("corners")
			x.set("int", "sixteenths", float64(params.FieldByName("Radius").Int()))
			x.set("int", "gain", float64(params.FieldByName("Gain").Int()))
			x.set("float", "radius", v["radius"])
			x.set("vec2", "corner", left, top)
			return nil
		},
	}
}
