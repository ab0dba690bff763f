package reference

import (
	"image"

	"example.com/glview/internal/core/fog"
	"example.com/glview/scene"
)

func fogEffect() Effect {
	return Effect{
		Name: "fog", Summary: "Thickens a colour with depth, or with distance from a point",
		Controls: append([]Control{
			{Name: "density", Default: 1.7, Min: 0.1, Max: 6, Step: 0.1},
			choice("falloff", "exp", "exp2", "linear"), choice("radial", "depth", "distance"),
		}, channels(246, 230, 208)...),
		Recipes: []Recipe{{
			Case: "For exp fog by depth", Values: Values{"falloff": 0, "radial": 0}, Levels: 1,
			Passes: over("result = vec4(colour, 1.0 - exp(-density * texture(depth, uv).r));"),
		}},
		stage: stageFog,
	}
}

func stageFog(x *Example, v Values) error {
	x.backdrop("background", "valley.png")
	f := &scene.Fog{
		Falloff: scene.Falloff(v["falloff"]), Density: v["density"], Origin: new(scene.Pt(width/2, height)),
		Depth: x.picture("depth", snapshot{file: "valley_depth.png"}),
	}
	radial := int(v["radial"])
	if radial != 0 {
		// The control is for each picture's height, so one range suits both kinds.
		f.Depth, f.Density = nil, f.Density/height
	}
	f.End = 1 / f.Density
	field := fog.Describe(f, 255, x.Frame.Size, f.Depth).Field()
	x.table("thresholds", image.Pt(len(field.Table), 1), func(i int) uint32 { return field.Table[i] })
	x.lay(scene.Layer{Fog: f, Color: x.colour("colour", v)})
	x.set("bool", "radial", float64(radial))
	x.set("vec2", "origin", f.Origin.X.Pixels(), f.Origin.Y.Pixels())
	x.set("int", "shift", float64(field.Shift))
	x.set("int", "falloff", float64(f.Falloff))
	x.set("float", "density", f.Density)
	return nil
}
