package cpu

import (
	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/plan"
)

// A spriteCache holds the sprites for a plan's sources.
type spriteCache struct {
	kernels  *kernel.Set
	of       []*sprite // by source
	packs    bool      // large sprites that stay are worth packing
	frame    int
	compiled cache.Cache[plan.Source, *sprite]

	// A fog is stored as a plane only once it has stood for two frames.
	// Until then it borrows one of the moving sprites.
	fogs, lastFogs map[plan.Source]bool
	moving         []*sprite
	moved          int // how many of them this frame has borrowed
}

// compile fills c.of for a new frame.
func (c *spriteCache) compile(sources []plan.Source) {
	clear(c.of)
	c.frame++
	c.of, c.moved, c.fogs, c.lastFogs = c.of[:0], 0, c.lastFogs, c.fogs
	clear(c.fogs)
	for i := range sources {
		source := &sources[i]
		if source.Fog != nil {
			if c.fogs[*source] = true; !c.lastFogs[*source] {
				c.of = append(c.of, c.movingFog(source))
				continue
			}
		}
		s := c.compiled.Get(*source, func() (*sprite, int) { return compile(c.kernels, source) })
		if s.lastFrame != c.frame {
			if s.lastFrame, s.frames = c.frame, s.frames+1; s.frames == 2 && c.packs && source.Picture != nil {
				s.pack(source.Plain)
			}
		}
		c.of = append(c.of, s)
	}
	c.compiled.EndFrame()
}

func (c *spriteCache) movingFog(source *plan.Source) *sprite {
	if c.moved++; len(c.moving) < c.moved {
		c.moving = append(c.moving, &sprite{fog: new(fogSprite)})
	}
	s := c.moving[c.moved-1]
	s.blend = source.Blend
	s.fog.reset(&source.Source)
	return s
}
