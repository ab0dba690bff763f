package conformance

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/scene"
)

// Crowds draws layers with so many placements that a GPU places and sorts them itself.
func Crowds() Case {
	return sequence("crowds", func(yield func(*scene.Frame) bool) {
		d, size := newDice(11), image.Pt(150, 97)
		layers := d.crowds(size)
		below := scene.Layer{Picture: d.picture(size, scene.Opaque)}
		turned := scene.Layer{Picture: layers[0].Picture, Fade: 90, Placements: d.placements(300, size, crowdSprite, true)}
		all := &scene.Frame{Size: size, Layers: []scene.Layer{turned}}
		for _, l := range layers {
			all.Layers = append(all.Layers, l, scene.Layer{Picture: below.Picture, Fade: 235})
		}
		// A group's plan starts at the corner of what shows of it.
		group := scene.Layer{Group: &scene.Frame{Size: image.Pt(400, 300), Layers: d.crowds(image.Pt(400, 300))[:3]}, Placements: scene.At(-140, -130)}
		_ = yield(&scene.Frame{Size: size, Layers: []scene.Layer{below, layers[0], layers[1]}}) &&
			yield(&scene.Frame{Size: size, Layers: []scene.Layer{below, layers[2]}}) &&
			yield(all) && yield(&scene.Frame{Size: size, Layers: []scene.Layer{group}})
	})
}

var crowdSprite = image.Pt(9, 7)

// crowds returns a layer of each kind that can be a crowd, and one that nearly can.
func (d *dice) crowds(canvas image.Point) []scene.Layer {
	crowd := func(l scene.Layer, change func(*scene.Placement)) scene.Layer {
		l.Placements = d.placements(d.between(256, 400), canvas, crowdSprite, false)
		for i := range l.Placements {
			change(&l.Placements[i])
		}
		return l
	}
	slide := func(p *scene.Placement) {
		p.At.X, p.At.Y = p.At.X+scene.Coord(d.level()), p.At.Y-scene.Coord(d.level())
	}
	shade := func(p *scene.Placement) { p.Fade, p.Tint = scene.Fade(d.level()), scene.TintOf(d.color(255)) }
	pick := func(p *scene.Placement) { p.Cell = uint32(d.IntN(3) * 2) }
	soft, key := withMargins(d.picture(crowdSprite, scene.SoftAlpha), color.NRGBA{G: 200}), &scene.Key{Color: keyColor}
	sheet, cells := d.picture(image.Pt(3*crowdSprite.X, 2*crowdSprite.Y), scene.HardAlpha), scene.Sheet{Cell: crowdSprite}
	figure, silhouette := d.figure(crowdSprite, false)
	stray := crowd(scene.Layer{Picture: soft}, func(*scene.Placement) {})
	stray.Placements[7].At = scene.Point{X: math.MaxInt32, Y: math.MinInt32}
	return []scene.Layer{
		crowd(scene.Layer{Picture: withMargins(d.picture(crowdSprite, scene.Opaque), keyColor), Key: key}, func(*scene.Placement) {}),
		crowd(scene.Layer{Picture: sheet, Sheet: cells, Filter: scene.Nearest, Anchor: new(scene.Pt(4.5, 2))}, func(p *scene.Placement) { slide(p); pick(p) }),
		crowd(scene.Layer{Picture: soft}, slide),
		crowd(scene.Layer{Picture: sheet, Sheet: cells, Key: key, Fade: 40, Tint: scene.TintOf(d.color(255))}, func(p *scene.Placement) { slide(p); pick(p); shade(p) }),
		crowd(scene.Layer{Picture: soft, Mask: d.picture(crowdSprite, scene.Opaque), Blend: modes()[0]}, shade),
		crowd(scene.Layer{Picture: soft, Size: image.Pt(5, 4), Anchor: new(scene.Pt(2.5, 2)), Effects: scene.Effects{Blur: scene.Px(1)}}, slide),
		crowd(scene.Layer{Picture: figure, AndMask: silhouette, Blend: scene.Xor}, shade),
		crowd(scene.Layer{Color: d.color(200), Size: image.Pt(40, 2), Blend: scene.Mix256}, slide),
		stray,
	}
}

// withMargins paints over a picture's left column and two bottom rows, which a renderer may then skip.
func withMargins(p *scene.Picture, margin color.NRGBA) *scene.Picture {
	return picture(p.Size(), func(x, y int) color.NRGBA {
		if x == 0 || y >= p.Size().Y-2 {
			return margin
		}
		return p.Row(y)[x]
	})
}
