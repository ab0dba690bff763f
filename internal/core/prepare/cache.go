package prepare

import (
	"image"
	"image/color"
	"unsafe"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A Cache makes Sources in a renderer's graph of textures.
type Cache struct {
	*texture.Graph

	masks  cache.Cache[maskKey, *scene.Picture]
	fields cache.Cache[fog.Settings, *fog.Field]
}

// Source returns one cell of a layer as a texture of the given size, which
// comes from [Shape.Texture], and the shape's margin.
func (c *Cache) Source(l *scene.Layer, shape *Shape, cell uint32, size image.Point) Source {
	s := c.cell(l, shape.Cell, cell)
	var t *texture.Texture
	switch {
	case l.Effects != scene.Effects{}:
		t = c.withEffects(s, l, shape, size)
	case s.Picture == nil && s.Matte == nil:
		s.Cell.Max = size
		return s
	case size != shape.Cell:
		t = c.resized(s, l, size)
	case s.Fog == nil && s.Matte != nil && s.IsMade() && l.Sheet == scene.Sheet{}:
		t = c.cut(s) // in one go with what makes them
	default:
		return s
	}
	return Source{Cell: t.Bounds(), Picture: t, Blend: s.Blend}
}

// resized returns a layer's cell at another size.
func (c *Cache) resized(s Source, l *scene.Layer, size image.Point) *texture.Texture {
	if l.Picture != nil && l.Screen == nil && !s.Keyed && s.Matte == nil {
		if v, part := l.Picture.YUV(); v != nil && v.A == nil {
			return c.resizeYUV(v, s.Cell.Add(part.Min), size)
		}
	}
	return c.resize(c.cut(s), size)
}

// cell returns one cell of a layer at its own size.
func (c *Cache) cell(l *scene.Layer, size image.Point, cell uint32) Source {
	s := Source{Cell: image.Rectangle{Max: size}, Blend: l.Blend}
	switch {
	case l.Picture != nil:
		s.Picture = c.picture(l.Picture)
	case l.Group != nil:
		s.Picture = c.Group(l.Group)
	case l.Fog != nil:
		c.setFog(&s, l)
	default:
		s.Color = l.Color
	}
	if s.Picture != nil {
		size = s.Picture.Size
		s.Cell = l.Sheet.Rect(size, int(cell))
	}
	if l.Screen != nil {
		s.Picture = c.keyScreen(s.Picture, *l.Screen)
	}
	if l.Key != nil {
		s.Key, s.Keyed = *l.Key, true
	}
	s.Matte = c.matte(l, size)
	s.AndMask = c.stillMask(l.AndMask, asAndMask, size)
	return s
}

// picture returns a picture's texture. A video frame is converted by the renderer.
func (c *Cache) picture(p *scene.Picture) *texture.Texture {
	if v, part := p.YUV(); v != nil {
		return c.cut(Source{Picture: c.convert(c.planesOf(v), v.Format), Cell: part})
	}
	return c.Picture(p)
}

// setFog gives a source a layer's fog, and its colour with the alpha moved into the field.
func (c *Cache) setFog(s *Source, l *scene.Layer) {
	if s.Color = l.Color; s.Color == (color.NRGBA{}) {
		s.Color = scene.PaleGrey
	}
	role := asDepth
	if l.Fog.Invert {
		role = asInvertedDepth
	}
	var depth *scene.Picture
	if s.Depth = c.stillMask(l.Fog.Depth, role, s.Cell.Max); s.Depth != nil {
		depth = s.Depth.Picture()
	}
	settings := fog.Describe(l.Fog, s.Color.A, s.Cell.Max, depth)
	s.Color.A = 255
	s.Fog = c.fields.Get(settings, func() (*fog.Field, int) {
		// Far more than its size: a moving fog makes a field every frame, and
		// few of them are worth keeping.
		bytes := 64 * int(unsafe.Sizeof(fog.Field{}))
		if depth != nil {
			bytes += depth.Bytes()
		}
		return settings.Field(), bytes
	})
}

// EndFrame lets the cache drop what has not been used for a while.
func (c *Cache) EndFrame() {
	c.Graph.EndFrame()
	c.masks.EndFrame()
	c.fields.EndFrame()
}
