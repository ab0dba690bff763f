package conformance

import (
	"image"
	"slices"

	"example.com/glview/scene"
)

// An effect makes a layer that uses one feature.
type effect struct {
	name  string
	layer func(*dice) scene.Layer
}

var effectCanvas = image.Pt(83, 45)

func effects() []effect {
	size := image.Pt(61, 37)
	// sprite is a picture that hangs off the top left, with one thing changed.
	sprite := func(name string, alpha scene.AlphaKind, change func(*dice, *scene.Layer)) effect {
		return effect{name, func(d *dice) scene.Layer {
			l := scene.Layer{Picture: d.picture(size, alpha), Placements: scene.At(-3, -2)}
			change(d, &l)
			return l
		}}
	}
	placed := func(name string, filter scene.Filter, p scene.Placement) effect {
		return sprite(name, scene.SoftAlpha, func(_ *dice, l *scene.Layer) {
			l.Key, l.Filter, l.Placements[0] = &scene.Key{Color: keyColor}, filter, p
		})
	}
	pane := func(name string, blend scene.Blend, p scene.Placement) effect {
		return effect{name, func(d *dice) scene.Layer {
			return scene.Layer{Color: d.color(200), Size: size, Blend: blend, Fade: 99, Placements: []scene.Placement{p}}
		}}
	}
	fog := func(name string, blend scene.Blend, f scene.Fog) effect {
		return effect{name, func(d *dice) scene.Layer { return scene.Layer{Fog: &f, Color: d.color(255), Blend: blend} }}
	}
	depth := func(name string, invert bool) effect {
		return effect{name, func(d *dice) scene.Layer {
			return scene.Layer{Fog: &scene.Fog{Density: 1, Depth: d.picture(size, scene.Opaque), Invert: invert}}
		}}
	}
	key := func(tolerance uint8) func(*dice, *scene.Layer) {
		return func(_ *dice, l *scene.Layer) { l.Key = &scene.Key{Color: keyColor, Tolerance: tolerance} }
	}
	origin, turned := scene.Pt(20.25, 9.5), scene.Placement{At: scene.Pt(7.3, 2.6), Rotate: scene.Deg(33)}
	return []effect{
		sprite("copy", scene.Opaque, func(*dice, *scene.Layer) {}),
		fog("fog/exp", scene.Over, scene.Fog{Density: 0.02}),
		fog("fog/exp2", scene.Over, scene.Fog{Falloff: scene.Exp2, Density: 0.015, Origin: &origin}),
		fog("fog/linear", scene.Over, scene.Fog{Falloff: scene.Ramp, Start: 10, End: 70}),
		fog("fog/steep", scene.Over, scene.Fog{Falloff: scene.Ramp, Start: 30, End: 34}),
		fog("fog/mix256", scene.Mix256, scene.Fog{}),
		depth("fog/depth", false),
		depth("fog/inverted-depth", true),
		sprite("key", scene.Opaque, key(0)),
		sprite("key/tolerance", scene.Opaque, key(2)),
		sprite("key/with-alpha", scene.SoftAlpha, key(1)),
		sprite("key/many", scene.Opaque, func(d *dice, l *scene.Layer) {
			l.Picture, l.Key = d.picture(image.Pt(9, 7), scene.Opaque), &scene.Key{Color: keyColor}
			l.Placements = d.placements(90, effectCanvas, l.Picture.Size(), false)
		}),
		sprite("alpha", scene.SoftAlpha, func(*dice, *scene.Layer) {}),
		sprite("alpha/hard", scene.HardAlpha, func(*dice, *scene.Layer) {}),
		sprite("opacity", scene.Opaque, func(_ *dice, l *scene.Layer) { l.Fade = 153 }),
		sprite("opacity/with-alpha", scene.SoftAlpha, func(_ *dice, l *scene.Layer) { l.Fade = 77 }),
		sprite("mix256", scene.SoftAlpha, func(_ *dice, l *scene.Layer) { l.Blend = scene.Mix256 }),
		sprite("mask/grey", scene.SoftAlpha, func(d *dice, l *scene.Layer) { l.Mask, l.Fade = d.picture(size, scene.Opaque), 30 }),
		sprite("mask/alpha", scene.Opaque, func(d *dice, l *scene.Layer) { l.Mask = d.picture(size, scene.HardAlpha) }),
		sprite("mask/stretched", scene.Opaque, func(d *dice, l *scene.Layer) { l.Mask = d.picture(image.Pt(9, 50), scene.Opaque) }),
		sprite("and-or", scene.Opaque, func(d *dice, l *scene.Layer) { l.Picture, l.AndMask = d.figure(size, true) }),
		sprite("and-or/any-bits", scene.Opaque, func(d *dice, l *scene.Layer) { l.Picture, l.AndMask = d.figure(size, false) }),
		sprite("and-xor", scene.Opaque, func(d *dice, l *scene.Layer) {
			l.Picture, l.AndMask = d.figure(size, false)
			l.Blend = scene.Xor
		}),
		pane("pane", scene.Over, scene.Placement{At: scene.Pt(30, 20)}),
		pane("pane/mix256", scene.Mix256, scene.Placement{At: scene.Pt(30, 20)}),
		pane("pane/turned", scene.Over, turned),
		placed("linear/sub-pixel", scene.Linear, scene.Placement{At: scene.Pt(2.5, -1.25)}),
		placed("linear/turned", scene.Linear, turned),
		placed("linear/shrunk", scene.Linear, scene.Placement{ScaleX: scene.Times(0.3), ScaleY: scene.Times(-0.45)}),
		placed("linear/enlarged", scene.Linear, scene.Placement{ScaleX: scene.Times(1.7), ScaleY: scene.Times(5)}),
		placed("nearest/turned", scene.Nearest, turned),
		placed("nearest/enlarged", scene.Nearest, scene.Placement{ScaleX: scene.Times(-3), ScaleY: scene.Times(2.5)}),
	}
}

// onEveryCanvas draws the effect over an opaque, a clear, a half-clear and a
// mixed canvas. The first comes twice, since a second frame may take another path.
func (e effect) onEveryCanvas() Case {
	return sequence("effect/"+e.name, func(yield func(*scene.Frame) bool) {
		d := newDice(5)
		layer := e.layer(d)
		opaque := scene.Layer{Picture: d.picture(effectCanvas, scene.Opaque)}
		for _, f := range []scene.Frame{
			{Layers: []scene.Layer{opaque, layer}},
			{Layers: []scene.Layer{opaque, layer}},
			{Layers: []scene.Layer{layer}},
			{Layers: []scene.Layer{layer}, Background: d.color(128)},
			{Layers: []scene.Layer{{Picture: d.picture(effectCanvas, scene.SoftAlpha)}, layer}},
		} {
			if f.Size = effectCanvas; !yield(&f) {
				return
			}
		}
	})
}

// SteadyStack draws a few large layers three times over, for every effect in turn,
// because a renderer may compile a program for a stack that stays.
func SteadyStack() Case {
	return sequence("frames/steady-stack", func(yield func(*scene.Frame) bool) {
		d, size := newDice(8), image.Pt(300, 221)
		for group := range slices.Chunk(effects(), 8) {
			f := &scene.Frame{Size: size, Background: d.color(d.level())}
			for _, e := range group {
				f.Layers = append(f.Layers, e.layer(d), scene.Layer{Picture: d.picture(size, scene.SoftAlpha), Fade: 230})
			}
			for range 3 {
				if !yield(f) {
					return
				}
			}
		}
	})
}
