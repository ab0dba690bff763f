//go:build cgo

package gl

import (
	"time"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/scene"
)

// DrawBurst draws the frames whole, as [glcontext.Burst] does, for the benchmark.
func (c *canvas) DrawBurst(frames []*scene.Frame) (busy time.Duration, err error) {
	r := c.renderer
	err = r.do(func() (err error) {
		busy, err = glcontext.Burst(len(frames), func(n int) error {
			if err := frames[n].Check(c.size); err != nil {
				return err
			}
			r.draw(frames[n], c.surface, nil)
			return r.endFrame()
		})
		return err
	})
	return busy, err
}
