// Package prepare makes pictures from pictures: masks stretched to fit, cells
// reduced for shrinking. It alone reads neighbourhoods of texels. What it hands
// to a renderer is a [Source], which is sampled one texel at a time.
package prepare

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A Source is the texture of one cell of a layer. It can be a map key.
type Source struct {
	Cell image.Rectangle // the part of Picture and the masks that is drawn

	Picture *scene.Picture // nil for a pane or fog, which are all Color
	Fog     *fog.Field
	Color   color.NRGBA

	Key     scene.Key
	Keyed   bool
	Matte   *scene.Picture // its alpha limits coverage
	AndMask *scene.Picture
	Blend   scene.Blend
}

// Bytes returns the source's share of the memory that its pictures keep alive.
func (s *Source) Bytes() int {
	pictures := [...]*scene.Picture{s.Picture, s.Matte, s.AndMask, nil}
	if s.Fog != nil {
		pictures[3] = s.Fog.Depth
	}
	bytes := 0
	for _, p := range pictures {
		if p != nil {
			bytes += p.Bytes() / (p.Size().X * p.Size().Y) * s.Cell.Dx() * s.Cell.Dy()
		}
	}
	return bytes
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

// Row returns row y of the cell in one of the source's pictures.
func (s *Source) Row(p *scene.Picture, y int) []color.NRGBA {
	return p.Row(s.Cell.Min.Y + y)[s.Cell.Min.X:s.Cell.Max.X]
}

// Cut writes row y of a picture's or pane's cell to dst, with the key and the
// matte worked into its alpha.
func (s *Source) Cut(dst []color.NRGBA, y int) {
	if s.Picture != nil {
		copy(dst, s.Row(s.Picture, y))
	} else {
		raster.Fill(dst, s.Color)
	}
	if s.Keyed {
		for x, texel := range dst {
			if pixel.KeyMatches(texel, s.Key.Color, s.Key.Tolerance) {
				dst[x].A = 0
			}
		}
	}
	if s.Matte != nil {
		for x, matte := range s.Row(s.Matte, y) {
			dst[x].A = pixel.Mul(dst[x].A, matte.A)
		}
	}
}
