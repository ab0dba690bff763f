package cpu

import (
	"image/color"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
)

// A spriteKey is a source, and where its textures are just now.
type spriteKey struct {
	plan.Source
	texels prepare.Texels
}

type fogKey struct {
	field *fog.Field
	matte *texture.Texture
	color color.NRGBA
}

// A spriteCache holds the sprites for a plan's sources.
type spriteCache struct {
	kernels  *kernel.Set
	host     *texture.Host
	of       []*sprite // by source
	packs    bool      // large sprites that stay are worth packing
	frame    int
	compiled cache.Cache[spriteKey, *sprite]

	// A fog is stored as a plane only once it has stood for two frames.
	// Until then it borrows one of the moving sprites.
	fogs, lastFogs map[fogKey]bool
	moving         []*sprite
	moved          int // how many of them this plan has borrowed
}

// compile fills c.of for a plan whose textures are made: that of inPlace in target.
func (c *spriteCache) compile(sources []plan.Source, inPlace *plan.Source, target raster.Grid) {
	clear(c.of)
	c.of, c.moved = c.of[:0], 0
	for i := range sources {
		source := &sources[i]
		if source == inPlace {
			c.of = append(c.of, &sprite{size: target.Size, texels: target.Rows(), kind: solidRun})
			continue
		}
		key := spriteKey{*source, source.Texels(c.host, source.Cell)}
		if source.Fog != nil {
			levels := fogKey{source.Fog, source.Matte, source.Color}
			c.fogs[levels] = true
			if !c.lastFogs[levels] {
				c.of = append(c.of, c.movingFog(&key))
				continue
			}
		}
		s := c.compiled.Get(key, func() (*sprite, int) { return c.newSprite(key) })
		if s.frames == 0 || s.lastFrame != c.frame {
			s.lastFrame = c.frame
			s.frames++
			if s.frames == 2 && c.packs && source.Picture != nil && source.LinesUp {
				s.pack(source.Plain)
			}
		}
		c.of = append(c.of, s)
	}
}

func (c *spriteCache) endFrame() {
	c.frame++
	c.fogs, c.lastFogs = c.lastFogs, c.fogs
	clear(c.fogs)
	c.compiled.EndFrame()
}

func (c *spriteCache) movingFog(source *spriteKey) *sprite {
	c.moved++
	if len(c.moving) < c.moved {
		c.moving = append(c.moving, &sprite{fog: new(fogSprite)})
	}
	s := c.moving[c.moved-1]
	s.blend = source.Blend
	s.fog.reset(source)
	return s
}
