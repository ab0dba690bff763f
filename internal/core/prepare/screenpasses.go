package prepare

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A ring is eight neighbours: so far along each axis, and so far along both.
type ring struct{ Straight, Diagonal int32 }

type screenParams struct {
	Keyer pixel.Keyer
	Ring  ring  // where pixel.Around.Least looks
	Close int32 // how far off pixel.Around.Close looks
}

// keyScreen returns a picture with its screen removed.
func (c *Cache) keyScreen(picture *texture.Texture, key scene.ScreenKey) *texture.Texture {
	s := screenOf(key)
	around := func(t *texture.Texture, margin int) texture.Input {
		return texture.Input{Texture: t, Margin: image.Pt(margin, margin)}
	}
	apply := func(pass *texture.Pass, params screenParams, inputs ...texture.Input) *texture.Texture {
		return c.Apply(pass, picture.Size, scene.SoftAlpha, texture.Pack(params), inputs...)
	}
	plate := around(c.Picture(s.Plate), 0)
	reaches := texture.Table(c.Graph, key.Shot, [2]int{}, texture.Word, func() []int32 { return Reaches(key.Shot) })
	params := screenParams{s.Keyer, ring{int32(s.Radius), int32(s.Radius) * 181 >> 8}, int32(s.Close)}
	measured := apply(screenMeasure, params, around(picture, 2), plate)
	keyed := apply(screenCut, params, around(measured, max(s.Radius, 1)), around(picture, 0), plate, texture.Input{Texture: reaches})
	for step := range s.Shrink { // a cross and a square in turn come close to a disc
		keyed = apply(shrinkPass, screenParams{Ring: ring{1, int32(step % 2)}}, around(keyed, 1))
	}
	return keyed.Keep()
}

func (r ring) leastAlpha(rows raster.Rows, x int) uint8 {
	least := rows.Pixel(x, 0).A
	for _, way := range pixel.Cross {
		straight, diagonal := way.Mul(int(r.Straight)), image.Pt(way.X+way.Y, way.Y-way.X).Mul(int(r.Diagonal))
		least = min(least, rows.Pixel(x+straight.X, straight.Y).A, rows.Pixel(x+diagonal.X, diagonal.Y).A)
	}
	return least
}

var screenMeasure = texture.Define(texture.Pass{
	Name: "screenMeasure", Slots: []texture.Slot{{Name: "picture"}, {Name: "plate"}}, Params: reflect.TypeFor[screenParams](),
	Row: func(a *texture.Args) {
		p, dst, picture := texture.As[screenParams](&a.Params), pixels(a.Dst, a), a.In[0]
		for x, plate := range pixels(a.In[1], a) {
			var near, far [4]color.NRGBA
			for i, way := range pixel.Cross {
				near[i], far[i] = picture.Pixel(x+way.X, way.Y), picture.Pixel(x+2*way.X, 2*way.Y)
			}
			dst[x] = p.Keyer.ScreenMeasure(picture.Pixel(x, 0), &near, &far, plate)
		}
	},
})

var screenCut = texture.Define(texture.Pass{
	Name: "screenCut", Params: reflect.TypeFor[screenParams](),
	Slots: []texture.Slot{{Name: "measured"}, {Name: "picture"}, {Name: "plate"}, {Name: "reaches", Format: texture.Word, Table: true}},
	Row: func(a *texture.Args) {
		p, dst, measured := texture.As[screenParams](&a.Params), pixels(a.Dst, a), a.In[0]
		reaches := (*[4096]int32)(raster.Row[int32](a.In[3], 0, 4096))
		for x, plate := range pixels(a.In[2], a) {
			own := measured.Pixel(x, 0)
			around := pixel.Around{Blurred: 4 * int32(own.A), Least: int32(p.Ring.leastAlpha(measured, x))}
			for i, way := range pixel.Cross {
				around.Close[i] = int32(measured.Pixel(x+way.X*int(p.Close), way.Y*int(p.Close)).A)
				around.Blurred += 3 * int32(measured.Pixel(x+way.X, way.Y).A)
			}
			dst[x] = p.Keyer.ScreenCut(own, around, plate, a.In[1].Pixel(x, 0), reaches)
		}
	},
})

var shrinkPass = texture.Define(texture.Pass{
	Name: "shrink", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[screenParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[screenParams](&a.Params), pixels(a.Dst, a)
		for x, texel := range pixels(a.In[0], a) {
			texel.A = p.Ring.leastAlpha(a.In[0], x)
			dst[x] = texel
		}
	},
})
