package conformance

import (
	"image"
	"iter"
	"slices"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// SelfTests returns the few cases that a renderer must pass before it is trusted.
func SelfTests() []Case { return []Case{SelfTest(), Jobs()} }

// Jobs draws frames like those of real jobs. They are large enough, and stay or are
// crowded enough, for a renderer to take the paths that it saves for such frames.
func Jobs() Case {
	return Case{"jobs", func() iter.Seq[Step] {
		return func(yield func(Step) bool) {
			d, size := newDice(12), image.Pt(321, 207)
			backdrop, key := scene.Layer{Picture: d.picture(size, scene.Opaque)}, &scene.Key{Color: keyColor}
			over := func(layers ...scene.Layer) Step {
				return Step{Frame: &scene.Frame{Size: size, Layers: append([]scene.Layer{backdrop}, layers...)}}
			}
			hard, soft := d.picture(crowdSprite, scene.Opaque), d.picture(crowdSprite, scene.SoftAlpha)
			sprites := func(l scene.Layer, count int, warped bool) Step {
				l.Placements = d.placements(count, size, crowdSprite, warped)
				return over(l)
			}
			figure, silhouette := d.figure(size, true)
			stack := over(
				scene.Layer{Picture: d.picture(size, scene.Opaque), Key: key, Placements: scene.At(3, -2)},
				scene.Layer{Picture: figure, AndMask: silhouette},
				scene.Layer{Picture: d.picture(size, scene.SoftAlpha), Fade: 90},
				scene.Layer{Fog: &scene.Fog{Density: 0.004}},
			)
			damaged, film := stack, over(scene.Layer{Picture: d.yuv(image.Pt(90, 50)), Placements: scene.At(11, 7)})
			damaged.Regions, film.Planes = []image.Rectangle{image.Rect(5, 3, 70, 44)}, &prepare.Planes{}
			for _, step := range []Step{
				stack, stack, stack, damaged, film,
				sprites(scene.Layer{Picture: hard, Key: key}, 60, false), sprites(scene.Layer{Picture: hard, Key: key}, 600, false),
				sprites(scene.Layer{Picture: soft}, 600, false), sprites(scene.Layer{Picture: soft}, 300, true),
			} {
				if !yield(step) {
					return
				}
			}
		}
	}}
}

// Repeated is a case that takes a step often enough for a renderer to settle on a program for it.
func Repeated(name string, step Step) Case {
	return Case{name, func() iter.Seq[Step] { return slices.Values([]Step{step, step, step}) }}
}
