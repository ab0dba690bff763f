package prepare

import (
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// The corners are a matte of their own, which stays while a video's frames change.
var _ = define(effect{
	name: "radius", inPixels: true, outlines: true,
	active: func(e *scene.Effects) bool { return e.Radius > 0 },
	apply: func(c *Cache, t *texture.Texture, l *scene.Layer) *texture.Texture {
		radius := int32(min(int(l.Effects.Radius+15)>>4, 8*t.Size.X, 8*t.Size.Y))
		params := cornersParams{pair(t.Size), radius, 255 << 18 / radius}
		matte := c.Apply(cornersPass, t.Size, scene.SoftAlpha, texture.Pack(params)).Keep()
		return c.cut(Source{Picture: t, Matte: matte, Cell: t.Bounds()})
	},
})

type cornersParams struct {
	Size   [2]int32
	Radius int32 // in 16ths of a pixel, and at most half of each side
	Gain   int32 // 255 over the ramp of 32*Radius, in 23 bits
}

// past returns how far a pixel's centre lies beyond the centre of the nearer corner, in 16ths.
func (p *cornersParams) past(at int32, axis int) int32 {
	return max(p.Radius-16*min(at, p.Size[axis]-1-at)-8, 0)
}

// coverage ramps from half a pixel outside the circle to half a pixel inside, by
// squared distance, which needs no root. The squares may wrap round 32 bits: near
// the circle their difference is still right, and a coarse test sees to the rest.
func (p *cornersParams) coverage(x, y int32) uint8 {
	r := p.Radius
	coarse := (r>>4)*(r>>4) - (x>>4)*(x>>4) - (y>>4)*(y>>4)
	switch band := r>>1 + 8; {
	case min(x, y) == 0 || coarse > band:
		return 255
	case coarse < -band:
		return 0
	}
	depth := min(max((r+8)*(r+8)-x*x-y*y, 0), 32*r)
	return uint8((depth*p.Gain + 1<<22) >> 23)
}

var cornersPass = texture.Define(texture.Pass{
	Name: "corners", Params: reflect.TypeFor[cornersParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[cornersParams](&a.Params), pixels(a.Dst, a)
		raster.Fill(dst, color.NRGBA{A: 255})
		for x, down := 0, p.past(a.Y, 1); x < len(dst) && down > 0; x++ {
			dst[x].A = p.coverage(p.past(a.X+int32(x), 0), down)
		}
	},
})
