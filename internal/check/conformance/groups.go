package conformance

import (
	"fmt"
	"image"
	"image/color"
	"iter"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// modes are the blends that take a straight colour.
func modes() []scene.Blend { return scene.Blends()[scene.Xor+1:] }

// everyPair draws each pair of layer and canvas levels in a blend mode: solid,
// and then at every coverage over every canvas alpha.
func everyPair(blend scene.Blend) Case {
	return sequence("blend/"+blend.String(), func(yield func(*scene.Frame) bool) {
		size := image.Pt(256, 512)
		below := picture(size, func(x, y int) color.NRGBA { return spread(y+y/256*7*x, 255-y/256*(y%256)) })
		above := picture(size, func(x, y int) color.NRGBA { return spread(x+y/256*3*y, 255-y/256*x) })
		f := &scene.Frame{Size: size, Layers: []scene.Layer{{Picture: below}, {Picture: above, Blend: blend}}}
		if yield(f) { // a large layer that stays may be stored another way, for an opaque canvas
			f.Background = spread(9, 255)
			yield(f)
		}
	})
}

// groupEffects are the features that draw off screen, and the tint. Each
// parameter in the table of effects gets one.
func groupEffects() []effect {
	size, turned := image.Pt(61, 37), scene.Placement{At: scene.Pt(7.3, 2.6), Rotate: scene.Deg(33), Tint: scene.TintOf(color.NRGBA{R: 246, G: 55, B: 178})}
	sprite := func(d *dice) scene.Layer {
		return scene.Layer{Picture: d.picture(size, scene.SoftAlpha), Placements: scene.At(-3, 4)}
	}
	with := func(name string, change func(*dice, *scene.Layer)) effect {
		return effect{name, func(d *dice) scene.Layer {
			l := sprite(d)
			change(d, &l)
			return l
		}}
	}
	group := func(d *dice) *scene.Frame {
		return &scene.Frame{Size: size, Layers: []scene.Layer{sprite(d), {Fog: &scene.Fog{Density: 0.01}}}}
	}
	all := []effect{
		with("tint", func(_ *dice, l *scene.Layer) { l.Tint = scene.TintOf(color.NRGBA{R: 255, G: 155}) }),
		with("tint/turned-and-added", func(_ *dice, l *scene.Layer) { l.Placements[0], l.Blend = turned, scene.Add }),
		with("group", func(d *dice, l *scene.Layer) { l.Picture, l.Group = nil, group(d) }),
		with("group/turned", func(d *dice, l *scene.Layer) { l.Picture, l.Group, l.Placements[0] = nil, group(d), turned }),
		with("mask/group", func(d *dice, l *scene.Layer) { l.MaskGroup = group(d) }),
		with("mask/group-by-alpha", func(d *dice, l *scene.Layer) { l.MaskGroup, l.MaskByAlpha = group(d), true }),
		with("mask/video", func(d *dice, l *scene.Layer) { l.Mask = d.yuv(image.Pt(30, 40)) }),
	}
	for _, p := range scene.EffectParameters() {
		if p.Name == "" || p.Name == "color" {
			all = append(all, with(p.Effect, func(d *dice, l *scene.Layer) { d.setEffect(&l.Effects, p.Effect) }))
		}
	}
	return all
}

// setEffect gives each of an effect's parameters a value.
func (d *dice) setEffect(e *scene.Effects, name string) {
	for _, p := range scene.EffectParameters() {
		if p.Effect != name {
			continue
		}
		number := func() float64 {
			most := [...]float64{p.Slider / 10, p.Slider / 10, p.Slider, min(p.Max, 4*p.Slider)}[d.IntN(4)]
			return exact.Lerp(max(p.Min, -most), most, d.Float64())
		}
		switch v := p.Field(e).(type) {
		case *scene.Factor:
			*v = scene.Times(number())
		case *scene.Coord:
			*v = scene.Px(number())
		case *scene.Point:
			*v = scene.Pt(number(), number())
		case *color.NRGBA:
			*v = d.color(d.level() | 1)
		}
	}
}

// RandomGroups is [Random] with groups, blend modes, tints and effects.
func RandomGroups(seed int) Case {
	return Case{fmt.Sprintf("random/groups-%d", seed), func() iter.Seq[Step] {
		return func(yield func(Step) bool) {
			d := newDice(500_000 + seed)
			f := d.group(d.size(150), 2)
			for n := range 4 {
				step := Step{Frame: f}
				if n > 0 {
					d.changeInPlace(f)
				}
				if n > 0 && d.oneIn(2) {
					corner := d.size(100).Sub(image.Pt(20, 20))
					step.Regions = []image.Rectangle{{Min: corner, Max: corner.Add(d.size(f.Size.X))}}
				}
				if !yield(step) {
					return
				}
			}
		}
	}}
}

func (d *dice) group(size image.Point, depth int) *scene.Frame {
	f := &scene.Frame{Size: size, Background: d.color(d.level())}
	for range d.between(1, 4) {
		f.Layers = append(f.Layers, d.dressedLayer(size, depth))
	}
	return f
}

// changeInPlace replaces one layer, however deep, which a stale group would hide.
func (d *dice) changeInPlace(f *scene.Frame) {
	switch l := &f.Layers[d.IntN(len(f.Layers))]; {
	case l.Group != nil && !d.oneIn(4):
		d.changeInPlace(l.Group)
	case l.MaskGroup != nil && !d.oneIn(4):
		d.changeInPlace(l.MaskGroup)
	default:
		*l = d.dressedLayer(f.Size, 1)
	}
}

func (d *dice) dressedLayer(canvas image.Point, depth int) scene.Layer {
	l := d.layer(canvas)
	if l.AndMask != nil {
		return l
	}
	switch {
	case l.Picture != nil && depth > 0 && d.oneIn(2):
		l.Picture, l.Group = nil, d.group(l.Picture.Size(), depth-1)
	case l.Picture != nil && d.oneIn(6):
		l.Picture = d.yuv(l.Picture.Size())
	}
	if depth > 0 && d.oneIn(6) {
		l.Mask, l.MaskGroup, l.MaskByAlpha = nil, d.group(d.size(60), depth-1), d.oneIn(2)
	}
	if d.oneIn(2) {
		l.Blend = modes()[d.IntN(len(modes()))]
	}
	if d.oneIn(5) {
		l.Tint = scene.TintOf(d.color(255))
	}
	for i, tinted := 0, d.oneIn(4); tinted && i < len(l.Placements); i++ {
		l.Placements[i].Tint = scene.TintOf(d.color(255))
	}
	if l.Fog == nil && d.oneIn(2) {
		l.Placements = l.Placements[:min(len(l.Placements), 3)] // each size has its own effects to work out
		for range d.between(1, 3) {
			d.setEffect(&l.Effects, scene.EffectParameters()[d.IntN(len(scene.EffectParameters()))].Effect)
		}
	}
	return l
}

// Camera pans and zooms over a group that is far larger than the canvas, so
// that only parts of it, and of its effects, are made.
func Camera() Case {
	return sequence("frames/camera", func(yield func(*scene.Frame) bool) {
		d, size, tile := newDice(9), image.Pt(900, 700), image.Pt(70, 50)
		world := &scene.Frame{Size: size, Layers: []scene.Layer{
			{Picture: d.picture(tile, scene.Opaque), Placements: d.placements(200, size, tile, false)},
			{Picture: d.yuv(image.Pt(401, 333)), Placements: scene.At(211, 145)},
			{Picture: d.picture(tile, scene.SoftAlpha), Placements: d.placements(20, size, tile, true), Blend: scene.Screen, Fade: 100},
			{Fog: &scene.Fog{Density: 0.001}},
		}}
		for n := range 12 {
			l := scene.Layer{Group: world, Placements: scene.At(float64(-61*n), float64(-47*n))}
			if n%3 > 0 {
				p := &l.Placements[0]
				p.Rotate, p.ScaleX, p.ScaleY = scene.Deg(float64(n)), scene.Times(float64(n)/7), scene.Times(0.9)
			}
			if n%4 == 3 {
				l.Effects = scene.Effects{Blur: scene.Coord(n) * scene.Pixel, Shadow: scene.UsualEffects().Shadow}
			}
			if !yield(&scene.Frame{Size: image.Pt(120, 90), Layers: []scene.Layer{l}}) {
				return
			}
		}
	})
}

// backdrops has a new video frame fill the canvas again and again, under layers
// of each kind, because a renderer may then make it in the canvas itself.
func backdrops() Case {
	return sequence("frames/backdrops", func(yield func(*scene.Frame) bool) {
		d, size := newDice(10), image.Pt(310, 240)
		var below scene.Layer
		for n := range 16 {
			if n%5 != 3 {
				below = scene.Layer{Picture: d.yuv(size.Add(image.Pt(90, 3))), Placements: scene.At(float64(-n*5), -2)}
				frame, _ := below.Picture.YUV()
				frame.A = nil
			}
			f := &scene.Frame{Size: size, Layers: []scene.Layer{below, d.layer(size), d.layer(size), below}}
			f.Layers[3].Fade = 99
			if f.Layers = f.Layers[:1+n%4]; !yield(f) {
				return
			}
		}
	})
}
