//go:build cgo

package gl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

type canvas struct {
	renderer *Renderer
	size     image.Point
	surface  *surface
	img      *image.NRGBA
	queue    queue
}

func (c *canvas) allocate() error {
	c.surface = c.renderer.newSurface(image.Rectangle{Max: c.size}, texture.Pixel, c.renderer.panelSide())
	gl.Disable(gl.SCISSOR_TEST)
	for _, p := range c.surface.panels {
		gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
		gl.ClearBufferuiv(gl.COLOR, 0, &new([4]uint32)[0])
	}
	return nil
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	return c.draw(f, regions, gl.Finish)
}

// draw issues a frame's commands, and then calls end with the context current.
func (c *canvas) draw(f *scene.Frame, regions []image.Rectangle, end func()) error {
	if err := f.Check(c.size); err != nil {
		return err
	}
	r := c.renderer
	return r.do(func() error {
		if r.draw(f, c.surface, regions); r.err == nil {
			end()
		}
		return r.endFrame()
	})
}

func (c *canvas) Read() (*image.NRGBA, error) {
	return c.image(), c.renderer.do(func() error {
		c.renderer.download(c.surface, c.surface.area, raster.View(c.image()).Rows())
		return nil
	})
}

func (c *canvas) image() *image.NRGBA {
	if c.img == nil {
		c.img, _ = raster.New(c.size)
	}
	return c.img
}

func (c *canvas) Close() {
	// This fails only if the renderer is closed, which has freed them already.
	_ = c.renderer.do(func() error {
		c.queue.free()
		for i := range c.surface.panels {
			c.surface.panels[i].free()
		}
		c.surface.panels = nil
		return nil
	})
}
