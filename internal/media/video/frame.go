package video

import (
	"sync/atomic"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A frame is a decoded picture. When all who hold it have let go, its memory takes a later one.
type frame struct {
	picture *scene.Picture
	memory  []byte
	holders atomic.Int32
}

// newFrame returns memory for a frame, with one holder.
func (c *Clip) newFrame() *frame {
	f, _ := c.spare.Get().(*frame)
	if f == nil {
		f = &frame{memory: raster.Alloc[byte](c.layout.frameBytes())}
	}
	f.holders.Store(1)
	return f
}

func (c *Clip) release(f *frame) {
	if f != nil && f.holders.Add(-1) == 0 {
		f.picture = nil
		c.spare.Put(f)
	}
}
