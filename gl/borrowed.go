//go:build cgo

package gl

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/scene"
)

// NewInContext returns a Renderer that draws in the caller's own OpenGL context,
// of version 3.3 or ES 3.1 or later. procAddress finds its functions, as
// glfw.GetProcAddress does. The context must be current during this and every
// later call, Close included, and not within conditional rendering or transform
// feedback. Each call leaves its state as it was. [Options.Device] is ignored.
func NewInContext(procAddress func(name string) unsafe.Pointer, opts Options) (*Renderer, error) {
	if err := glcontext.Bind(procAddress); err != nil {
		return nil, err
	}
	return newRenderer(borrow(), currentDevice(), opts)
}

// CopyTo copies a part of one of r's canvases to the corner of an RGBA8 2D
// texture, without leaving the GPU. Alpha stays straight, and the top row
// becomes the texture's row 0.
func (r *Renderer) CopyTo(texture uint32, from scene.Canvas, part image.Rectangle) error {
	c, ours := from.(*canvas)
	if !ours || c.renderer != r {
		return errors.New("the canvas belongs to another renderer")
	}
	return r.do(func() error {
		target := panel{area: part, texture: texture}
		target.attach()
		defer gl.DeleteFramebuffers(1, &target.framebuffer)
		if gl.GetError() != gl.NO_ERROR || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
			return fmt.Errorf("texture %d cannot be drawn to: give it RGBA8 storage first", texture)
		}
		p, err := r.use(variant{entry: exportEntry})
		if err != nil {
			return err
		}
		r.drawTo(&target)
		for _, source := range c.surface.panels {
			if overlap := source.area.Intersect(part); !overlap.Empty() {
				source.readAsBefore()
				p.SetPoint("panelOrigin", source.area.Min.Sub(part.Min))
				target.cover(overlap)
			}
		}
		return nil
	})
}
