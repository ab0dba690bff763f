package prepare

import (
	"image"
	"image/color"
	"unsafe"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Processor does the preparing that a video needs for every frame. Each
// renderer has its own, and all give the same bytes.
type Processor interface {
	// FromYUV converts a video frame.
	FromYUV(v *scene.YUV) *scene.Picture

	// KeyScreen returns a picture with its screen removed.
	KeyScreen(p *scene.Picture, s *Screen) *scene.Picture
}

// A Cache makes Sources, preparing each picture once.
type Cache struct {
	Processor Processor
	Weigher   Weigher // nil is the plain one

	processed cache.Cache[processedKey, *scene.Picture]
	masks     cache.Cache[maskKey, *scene.Picture]
	reduced   cache.Cache[reducedKey, *scene.Picture]
	fields    cache.Cache[fog.Settings, *fog.Field]
}

type maskKey struct {
	picture *scene.Picture
	role    maskRole
	size    image.Point
}

type processedKey struct {
	picture *scene.Picture
	screen  scene.ScreenKey
}

type reducedKey struct {
	source Source
	size   image.Point
}

// Source returns one cell of a layer as a texture of the given size, which
// comes from [warp.Shape.Texture].
func (c *Cache) Source(l *scene.Layer, shape *warp.Shape, cell uint32, texture image.Point) Source {
	s := Source{Cell: image.Rectangle{Max: shape.Cell}, Blend: l.Blend}
	whole := shape.Cell
	switch {
	case l.Picture != nil:
		s.Picture, whole = c.picture(l), l.Picture.Size()
		s.Cell = l.Sheet.Rect(whole, int(cell))
	case l.Fog != nil:
		s.Fog, s.Color = c.field(l, whole)
	default:
		s.Color = l.Color
	}
	if l.Key != nil {
		s.Key, s.Keyed = *l.Key, true
	}
	s.Matte = c.mask(l.Mask, asMatte, whole)
	s.AndMask = c.mask(l.AndMask, asAndMask, whole)

	if texture == shape.Cell {
		return s
	}
	if s.Picture == nil && s.Matte == nil {
		s.Cell.Max = texture
		return s
	}
	reduced := c.reduced.Get(reducedKey{s, texture}, func() (*scene.Picture, int) { return c.reduce(s, texture) })
	return Source{Cell: reduced.Bounds(), Picture: reduced, Blend: s.Blend}
}

// picture returns a layer's picture in RGB and without its screen.
func (c *Cache) picture(l *scene.Layer) *scene.Picture {
	v, part := l.Picture.YUV()
	if v == nil && l.Screen == nil {
		return l.Picture
	}
	key := processedKey{picture: l.Picture}
	if l.Screen != nil {
		key.screen = *l.Screen
	}
	return c.processed.Get(key, func() (*scene.Picture, int) {
		p := key.picture
		if v != nil {
			p = c.Processor.FromYUV(v).Crop(part)
		}
		if key.screen.Shot != nil {
			p = c.Processor.KeyScreen(p, NewScreen(key.screen))
		}
		return p, key.picture.Bytes() + p.Bytes()
	})
}

// reduce takes its own copy of the source, so that only a miss puts one on the heap.
func (c *Cache) reduce(s Source, size image.Point) (*scene.Picture, int) {
	weigh := c.Weigher
	if weigh == nil {
		weigh = pixel.Weigh
	}
	p := resize(s.Cell.Size(), size, s.Cut, weigh)
	return p, p.Bytes() + s.Bytes()
}

// field returns a layer's fog, and its colour with the alpha moved into the field.
func (c *Cache) field(l *scene.Layer, canvas image.Point) (*fog.Field, color.NRGBA) {
	tint := l.Color
	if tint == (color.NRGBA{}) {
		tint = scene.PaleGrey
	}
	role := asDepth
	if l.Fog.Invert {
		role = asInvertedDepth
	}
	depth := c.mask(l.Fog.Depth, role, canvas)
	settings := fog.Describe(l.Fog, tint.A, canvas, depth)
	tint.A = 255
	return c.fields.Get(settings, func() (*fog.Field, int) {
		// Far more than its size: a moving fog makes a field every frame, and
		// few of them are worth keeping.
		bytes := 64 * int(unsafe.Sizeof(fog.Field{}))
		if depth != nil {
			bytes += depth.Bytes()
		}
		return settings.Field(), bytes
	}), tint
}

func (c *Cache) mask(p *scene.Picture, role maskRole, size image.Point) *scene.Picture {
	if p == nil {
		return nil
	}
	return c.masks.Get(maskKey{p, role, size}, func() (*scene.Picture, int) {
		fitted := fitMask(p, role, size)
		return fitted, p.Bytes() + fitted.Bytes()
	})
}

// EndFrame lets the cache drop what has not been used for a while.
func (c *Cache) EndFrame() {
	c.processed.EndFrame()
	c.masks.EndFrame()
	c.reduced.EndFrame()
	c.fields.EndFrame()
}
