package prepare

import (
	"image"
	"reflect"

	"example.com/glview/internal/core/matte"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// keyScreen returns a picture with its screen removed.
func (c *Cache) keyScreen(picture *texture.Texture, key scene.ScreenKey) *texture.Texture {
	keyed := matte.Key(c.Graph, picture, key)
	for step := range key.Shrink { // a cross and a square in turn come close to a disc
		params := texture.Pack(shrinkParams{Diagonal: int32(step % 2)})
		keyed = c.Apply(shrinkPass, keyed.Size, scene.SoftAlpha, params, texture.Input{Texture: keyed, Margin: image.Pt(1, 1)})
	}
	return keyed.Keep()
}

// Resized returns a picture resampled, as a layer of that size would be.
func (c *Cache) Resized(p *scene.Picture, to image.Point) *texture.Texture {
	return c.resize(c.picture(p), to)
}

type shrinkParams struct{ Diagonal int32 } // 1 for a square, 0 for a cross

// shrinkPass gives each pixel the least alpha round it.
var shrinkPass = texture.Define(texture.Pass{
	Name: "shrink", Slots: []texture.Slot{{Name: "picture"}}, Params: reflect.TypeFor[shrinkParams](),
	Row: func(a *texture.Args) {
		d, dst := int(texture.As[shrinkParams](&a.Params).Diagonal), pixels(a.Dst, a)
		for x, texel := range pixels(a.In[0], a) {
			alpha := func(dx, dy int) uint8 { return a.In[0].Pixel(x+dx, dy).A }
			texel.A = min(texel.A, alpha(-1, 0), alpha(1, 0), alpha(0, -1), alpha(0, 1), alpha(-d, -1), alpha(d, -1), alpha(-d, 1), alpha(d, 1))
			dst[x] = texel
		}
	},
})
