package prepare

import (
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

// cutParams are flags of 1 or 0, and colours as from [pixel.Pack].
type cutParams struct {
	HasPicture, HasKey, HasMatte int32
	Color, Key                   uint32 // the key's alpha is its tolerance
}

var cutPass = texture.Define(texture.Pass{
	Name: "cut", Slots: []texture.Slot{{Name: "picture"}, {Name: "matte"}}, Params: reflect.TypeFor[cutParams](),
	Row: func(a *texture.Args) {
		p, dst := texture.As[cutParams](&a.Params), pixels(a.Dst, a)
		if p.HasPicture != 0 {
			copy(dst, pixels(a.In[0], a))
		} else {
			raster.Fill(dst, pixel.Unpack(p.Color))
		}
		if key := pixel.Unpack(p.Key); p.HasKey != 0 {
			for x, texel := range dst {
				if pixel.KeyMatches(texel, key, key.A) {
					dst[x].A = 0
				}
			}
		}
		if p.HasMatte != 0 {
			for x, matte := range pixels(a.In[1], a) {
				dst[x].A = pixel.Mul(dst[x].A, matte.A)
			}
		}
	},
})

func pixels(r raster.Rows, a *texture.Args) []color.NRGBA {
	return raster.Row[color.NRGBA](r, 0, a.Width)
}

func flag(set bool) int32 {
	if set {
		return 1
	}
	return 0
}

// PackedKey returns the source's key as a word, with the tolerance as its alpha.
func (s *Source) PackedKey() uint32 {
	key := s.Key.Color
	key.A = s.Key.Tolerance
	return pixel.Pack(key)
}

func (s *Source) cutParams() texture.Params {
	return texture.Pack(cutParams{flag(s.Picture != nil), flag(s.Keyed), flag(s.Matte != nil), pixel.Pack(s.Color), s.PackedKey()})
}

// cut returns a picture's or pane's cell, with the key and the matte worked into its alpha.
func (c *Cache) cut(s Source) *texture.Texture {
	if s.Picture != nil && s.Cell == s.Picture.Bounds() && !s.Keyed && s.Matte == nil {
		return s.Picture
	}
	return c.Apply(cutPass, s.Cell.Size(), s.Alpha(), s.cutParams(),
		texture.Input{Texture: s.Picture, Offset: s.Cell.Min}, texture.Input{Texture: s.Matte, Offset: s.Cell.Min})
}

// Cutter returns a function that does the same for one row of texels, on one goroutine.
func (s *Source) Cutter(h *texture.Host, texels Texels) RowFunc {
	a, row := &texture.Args{Width: s.Cell.Dx(), Params: s.cutParams()}, h.Kernel(cutPass)
	return func(dst []color.NRGBA, y int) {
		a.Dst, a.In[0], a.In[1] = raster.RowsOf(dst, 0), texels.Picture.From(0, y), texels.Matte.From(0, y)
		row(a)
	}
}
