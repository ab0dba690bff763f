package conformance

import (
	"fmt"
	"image"
	"image/color"
	"iter"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// Suite returns the conformance suite. The short one is for slow renderers:
// it has every effect, but samples the blend inputs and has fewer random scenes.
func Suite(short bool) []Case {
	stride, pile, seeds := 1, 70_000, 150
	if short {
		stride, pile, seeds = 85, 5000, 8
	}
	cases := []Case{
		allBlends("blend/alpha", stride, scene.Over, true),
		allBlends("blend/opacity", stride, scene.Over, false),
		allBlends("blend/mix256", stride, scene.Mix256, true),
		allAlphas(),
	}
	for _, blend := range modes() {
		cases = append(cases, everyPair(blend))
	}
	for _, e := range append(effects(), groupEffects()...) {
		cases = append(cases, e.onEveryCanvas())
	}
	cases = append(cases, piledUp(pile), changingPictures(), manyLayers(), Video(seeds/2+2), ToneMapped(), Camera(), backdrops(), Crowds(), Jobs())
	if !short {
		cases = append(cases, longSides(), largeLayers(), SteadyStack())
	}
	for seed := range seeds {
		cases = append(cases, Random(seed))
	}
	for seed := range seeds / 2 {
		cases = append(cases, RandomGroups(seed))
	}
	return cases
}

// SelfTest returns a case that draws every effect once, in one small frame.
func SelfTest() Case {
	return sequence("self-test", func(yield func(*scene.Frame) bool) {
		d := newDice(0)
		f := &scene.Frame{Size: effectCanvas}
		for i, e := range append(effects(), groupEffects()...) {
			layer := e.layer(d)
			if layer.Fog == nil && len(layer.Placements) == 1 {
				layer.Placements[0].At.X += scene.Coord(i*7%effectCanvas.X) * scene.Pixel
			}
			f.Layers = append(f.Layers, layer)
		}
		f.Layers = append(f.Layers, d.screenShot(image.Pt(30, 20)), scene.Layer{Picture: d.yuv(image.Pt(19, 7))})
		yield(f)
	})
}

// sequence is a case whose frames are all drawn whole.
func sequence(name string, frames iter.Seq[*scene.Frame]) Case {
	return Case{name, func() iter.Seq[Step] {
		return func(yield func(Step) bool) {
			frames(func(f *scene.Frame) bool { return yield(Step{Frame: f}) })
		}
	}}
}

func picture(size image.Point, at func(x, y int) color.NRGBA) *scene.Picture {
	return prepare.Build(size, func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = at(x, y)
		}
	})
}

// spread gives each channel every value as v runs from 0 to 255, in a
// different order, so that swapped channels show.
func spread(v, alpha int) color.NRGBA {
	return color.NRGBA{R: uint8(v), G: uint8(255 - v), B: uint8(v * 77), A: uint8(alpha)}
}

// allBlends draws all 256³ combinations of source, canvas and coverage: the
// first across, the second down, and the third from one square to the next.
func allBlends(name string, stride int, blend scene.Blend, perPixel bool) Case {
	const side, squares = 256, 16
	return sequence(name, func(yield func(*scene.Frame) bool) {
		count := min(255/stride+1, squares)
		size := image.Pt(side*count, side)
		below := picture(size, func(_, y int) color.NRGBA { return spread(y, 255) })
		solid := picture(image.Pt(side, side), func(x, _ int) color.NRGBA { return spread(x, 255) })
		for first := 0; first < 256; first += count * stride {
			above := scene.Layer{Picture: solid, Blend: blend}
			if perPixel {
				above.Picture = picture(size, func(x, _ int) color.NRGBA { return spread(x, first+x/side*stride) })
			} else {
				for i := range count {
					above.Placements = append(above.Placements,
						scene.Placement{At: scene.Pt(float64(i*side), 0), Fade: scene.Fade(first + i*stride)})
				}
			}
			if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{{Picture: below}, above}}) {
				return
			}
		}
	})
}

// allAlphas draws every coverage over every canvas alpha.
func allAlphas() Case {
	return sequence("blend/canvas-alpha", func(yield func(*scene.Frame) bool) {
		size := image.Pt(256, 256)
		for _, blend := range []scene.Blend{scene.Over, scene.Mix256} {
			below := picture(size, func(x, y int) color.NRGBA { return spread(x*7+y*13+int(blend), y) })
			above := picture(size, func(x, y int) color.NRGBA { return spread(x*29+y*3, x) })
			if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{{Picture: below}, {Picture: above, Blend: blend}}}) {
				return
			}
		}
	})
}

// piledUp puts more sprites on one pixel than a shader may loop over. A rim of
// each stays in view, so a sprite lost anywhere in the pile can be seen.
func piledUp(count int) Case {
	return sequence(fmt.Sprintf("pile/%d", count), func(yield func(*scene.Frame) bool) {
		sheet := picture(image.Pt(4*256, 4), func(x, y int) color.NRGBA {
			if x%4 == 0 && y == 0 {
				return spread(x/4, 128)
			}
			// Each cell marks one other texel, and late cells are rare.
			if 1+x/4%15 == x%4+4*y {
				return spread(x, 128)
			}
			return color.NRGBA{}
		})
		placements := make([]scene.Placement, count)
		for i := range placements {
			placements[i] = scene.Placement{At: scene.Pt(6, 6), Cell: uint32(15*(i%17) + 15*i/count)}
		}
		layer := scene.Layer{Picture: sheet, Sheet: scene.Sheet{Cell: image.Pt(4, 4)}, Placements: placements}
		_ = yield(&scene.Frame{Size: image.Pt(16, 16), Layers: []scene.Layer{layer}}) &&
			yield(&scene.Frame{Size: image.Pt(16, 16), Background: spread(9, 255), Layers: []scene.Layer{layer}})
	})
}

// changingPictures alters one thing a frame, which a stale cache would miss.
func changingPictures() Case {
	return sequence("frames/one-change", func(yield func(*scene.Frame) bool) {
		d, size := newDice(2), image.Pt(40, 24)
		f := &scene.Frame{Size: size, Layers: []scene.Layer{
			{Picture: d.picture(size, scene.Opaque)},
			{Picture: d.picture(size, scene.Opaque), Key: &scene.Key{Color: keyColor}},
			{Fog: &scene.Fog{Density: 0.02}},
		}}
		sprite, fog := &f.Layers[1], &f.Layers[2]
		for _, change := range []func(){
			func() {}, func() {}, func() {},
			func() { sprite.Key.Tolerance = 60 },
			func() { sprite.Key.Color = d.color(255) },
			func() { sprite.Picture = d.picture(size, scene.HardAlpha) },
			func() { sprite.Fade = 90 },
			func() { sprite.Mask = d.picture(size, scene.Opaque) },
			func() { sprite.Mask = d.picture(size, scene.SoftAlpha) },
			func() { sprite.Blend = scene.Mix256 },
			func() { sprite.Size = image.Pt(17, 11) },
			func() { sprite.Key.Tolerance = 0 },
			func() { fog.Fog.Density = 0.05 }, func() {},
			func() { fog.Fog.Origin = &scene.Point{} }, func() {},
			func() { fog.Fog.Origin.X = scene.Px(9.5) }, func() {},
			func() { fog.Color = d.color(200) }, func() {},
			func() { fog.Fog.Depth, fog.Fog.Density = d.picture(size, scene.Opaque), 2 }, func() {},
			func() { fog.Fog.Invert = true },
			func() { f.Layers = f.Layers[1:] },
			func() { f.Background = d.color(255) },
			func() { f.Layers = nil },
		} {
			if change(); !yield(f) {
				return
			}
		}
	})
}

// manyLayers has more layers than any renderer keeps close at hand.
func manyLayers() Case {
	return sequence("layers/300", func(yield func(*scene.Frame) bool) {
		d, size := newDice(3), image.Pt(48, 20)
		f := &scene.Frame{Size: size}
		for range 300 {
			f.Layers = append(f.Layers, scene.Layer{Picture: d.picture(size, scene.SoftAlpha), Fade: 240, Placements: d.placements(1, size, size, false)})
		}
		yield(f)
	})
}

// longSides has a canvas and a picture longer than most drivers' textures.
func longSides() Case {
	return sequence("size/32768", func(yield func(*scene.Frame) bool) {
		d := newDice(4)
		for _, size := range []image.Point{{scene.MaxSide, 5}, {5, scene.MaxSide}} {
			soft := d.picture(size, scene.SoftAlpha)
			if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{
				{Picture: d.picture(size, scene.Opaque), Key: &scene.Key{Color: keyColor}},
				{Picture: soft, Placements: []scene.Placement{{At: scene.Pt(-1, 1)}, {Rotate: scene.Deg(180.004)}}},
				{Fog: &scene.Fog{}, Fade: 100},
			}}) {
				return
			}
		}
	})
}

// largeLayers keeps large layers for several frames, moving and partly redrawn,
// because renderers change how they store what stays.
func largeLayers() Case {
	return Case{"size/1080p", func() iter.Seq[Step] {
		return func(yield func(Step) bool) {
			d, size, small := newDice(6), image.Pt(1920, 1080), image.Pt(1000, 300)
			figure, silhouette := d.figure(small, true)
			all := []scene.Layer{
				{Picture: d.picture(size, scene.Opaque)},
				{Picture: d.picture(size, scene.Opaque), Key: &scene.Key{Color: keyColor, Tolerance: 3}},
				{Picture: figure, AndMask: silhouette},
				{Picture: d.picture(small, scene.Opaque), Fade: 150},
				{Picture: d.picture(small, scene.HardAlpha)},
			}
			for n, layers := range [][]scene.Layer{all, all, all[:2], all[1:], all} {
				step := Step{Frame: &scene.Frame{Size: size, Layers: layers}}
				for i := 2; i < len(all); i++ {
					all[i].Placements = d.placements(2, size, small, false)
				}
				if n == 4 {
					step.Regions = []image.Rectangle{image.Rect(403, 7, 1301, 900)}
				}
				if !yield(step) {
					return
				}
			}
		}
	}}
}
