// Package prepare turns a layer into a [Source], which renderers sample one
// texel at a time. All that reads neighbourhoods of texels comes first, as
// passes over textures: converting, keying, reducing, and the effects.
package prepare

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A Source is the texture of one cell of a layer. It can be a map key.
type Source struct {
	Cell image.Rectangle // the part of Picture and the masks that is drawn

	Picture *texture.Texture // nil for a pane or fog, which are all Color
	Fog     *fog.Field
	Depth   *texture.Texture // the fog's
	Color   color.NRGBA
	Key     scene.Key
	Keyed   bool
	Matte   *texture.Texture // its alpha limits coverage
	AndMask *texture.Texture
	Blend   scene.Blend
}

func (s *Source) textures() [4]*texture.Texture {
	return [...]*texture.Texture{s.Picture, s.Depth, s.Matte, s.AndMask}
}

// Bytes returns the source's share of the memory that its textures keep alive.
func (s *Source) Bytes() int {
	bytes := 0
	for _, t := range s.textures() {
		if t != nil {
			bytes += t.Bytes() / (t.Size.X * t.Size.Y) * s.Cell.Dx() * s.Cell.Dy()
		}
	}
	return bytes
}

// IsMade reports whether a renderer has to make any of the source's textures.
func (s *Source) IsMade() bool {
	return s.Picture != nil && !s.Picture.Memory.Exist() || s.Matte != nil && !s.Matte.Memory.Exist()
}

// Alpha says which alpha values the source can have once keyed and masked.
func (s *Source) Alpha() scene.AlphaKind {
	kind := scene.Opaque
	switch {
	case s.Fog != nil || s.Picture == nil && s.Color.A != 255:
		return scene.SoftAlpha
	case s.AndMask != nil:
		return scene.HardAlpha
	case s.Picture != nil:
		kind = s.Picture.Alpha()
	}
	if s.Keyed {
		kind = max(kind, scene.HardAlpha)
	}
	if s.Matte != nil {
		kind = max(kind, s.Matte.Alpha())
	}
	return kind
}

// Texels are a source's textures in host memory, each from the corner of a part of its cell.
type Texels struct{ Picture, Matte, AndMask raster.Rows }

// Texels makes a part of the source's textures on the host.
func (s *Source) Texels(h *texture.Host, part image.Rectangle) Texels {
	rows := func(t *texture.Texture) raster.Rows {
		if t == nil {
			return raster.Rows{}
		}
		return h.Texels(t, part)
	}
	return Texels{rows(s.Picture), rows(s.Matte), rows(s.AndMask)}
}
