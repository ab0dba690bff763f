package cpuref

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// processor implements [prepare.Processor], a pixel at a time.
type processor struct{}

// FromYUV leaves it to the picture, whose own conversion is the plain one.
func (processor) FromYUV(v *scene.YUV) *scene.Picture {
	p, _ := scene.AdoptYUV(v) // it was adopted once already
	return p
}

// pass makes a picture of p's size.
func pass(p *scene.Picture, formula func(at image.Point) color.NRGBA) *scene.Picture {
	return prepare.Build(p.Size(), func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = formula(image.Pt(x, y))
		}
	})
}

func leastAlpha(p *scene.Picture, at image.Point, ring *[8]image.Point) uint8 {
	least := prepare.Tap(p, at).A
	for _, offset := range ring {
		least = min(least, prepare.Tap(p, at.Add(offset)).A)
	}
	return least
}

func (processor) KeyScreen(p *scene.Picture, s *prepare.Screen) *scene.Picture {
	measured := pass(p, func(at image.Point) color.NRGBA {
		var near, far [4]color.NRGBA
		for i, way := range pixel.Cross {
			near[i], far[i] = prepare.Tap(p, at.Add(way)), prepare.Tap(p, at.Add(way.Mul(2)))
		}
		return s.ScreenMeasure(prepare.Tap(p, at), &near, &far, prepare.Tap(s.Plate, at))
	})
	keyed := pass(p, func(at image.Point) color.NRGBA {
		own := prepare.Tap(measured, at)
		around := pixel.Around{Blurred: 4 * int32(own.A), Least: int32(leastAlpha(measured, at, &s.Ring))}
		for i, way := range pixel.Cross {
			around.Close[i] = int32(prepare.Tap(measured, at.Add(way.Mul(s.Close))).A)
			around.Blurred += 3 * int32(prepare.Tap(measured, at.Add(way)).A)
		}
		return s.ScreenCut(own, around, prepare.Tap(s.Plate, at), prepare.Tap(p, at), &s.Reach)
	})
	for step := range s.Shrink {
		before, ring := keyed, prepare.ShrinkRing(step)
		keyed = pass(p, func(at image.Point) color.NRGBA {
			texel := prepare.Tap(before, at)
			texel.A = leastAlpha(before, at, &ring)
			return texel
		})
	}
	return keyed
}
