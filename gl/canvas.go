//go:build cgo

package gl

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/plan"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

// maxPanelSide keeps one texture within what any driver will allocate.
const maxPanelSide = 8192

// A canvas is one panel, or a grid of them if it is larger than a texture may be.
type canvas struct {
	renderer *Renderer
	size     image.Point
	panels   []panel
	img      *image.NRGBA
}

// A panel is a texture of packed pixels that can be drawn to. Its row 0 is the
// top one, so nothing is ever flipped.
type panel struct {
	area                 image.Rectangle // of the canvas
	texture, framebuffer uint32
}

func newPanel(area image.Rectangle) panel {
	p := panel{area: area, texture: newTexture(beforeUnit, gl.TEXTURE_2D)}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R32UI, int32(area.Dx()), int32(area.Dy()), 0, gl.RED_INTEGER, gl.UNSIGNED_INT, nil)
	gl.GenFramebuffers(1, &p.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
	return p
}

func (p *panel) free() {
	gl.DeleteFramebuffers(1, &p.framebuffer)
	gl.DeleteTextures(1, &p.texture)
	*p = panel{}
}

// local returns a part of the canvas as OpenGL wants it, within the panel.
func (p *panel) local(r image.Rectangle) (x, y, width, height int32) {
	corner := r.Min.Sub(p.area.Min)
	return int32(corner.X), int32(corner.Y), int32(r.Dx()), int32(r.Dy())
}

func (c *canvas) allocate() error {
	side := min(c.renderer.limits.TextureSide, maxPanelSide)
	for y := 0; y < c.size.Y; y += side {
		for x := 0; x < c.size.X; x += side {
			p := newPanel(image.Rect(x, y, min(x+side, c.size.X), min(y+side, c.size.Y)))
			gl.Disable(gl.SCISSOR_TEST)
			gl.ClearBufferuiv(gl.COLOR, 0, &new([4]uint32)[0])
			c.panels = append(c.panels, p)
		}
	}
	return nil
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	if err := f.Check(c.size); err != nil {
		return err
	}
	if len(regions) == 0 {
		regions = []image.Rectangle{f.Bounds()}
	}
	r := c.renderer
	return r.do(func() error {
		p := r.planner.Plan(f)
		r.pool.makeRoom(p.Sources)
		for i := range c.panels {
			// A pass that resumes must meet each pixel once.
			if err := r.paint(&c.panels[i], p, plan.Disjoint(regions, c.panels[i].area)); err != nil {
				return err
			}
		}
		gl.Finish()
		return nil
	})
}

func (c *canvas) Read() (*image.NRGBA, error) {
	if c.img == nil {
		c.img, _ = raster.New(c.size)
	}
	return c.img, c.renderer.do(func() error {
		gl.PixelStorei(gl.PACK_ROW_LENGTH, int32(c.size.X))
		for _, p := range c.panels {
			gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
			corner := &c.img.Pix[c.img.PixOffset(p.area.Min.X, p.area.Min.Y)]
			gl.ReadPixels(0, 0, int32(p.area.Dx()), int32(p.area.Dy()), gl.RED_INTEGER, gl.UNSIGNED_INT, unsafe.Pointer(corner))
		}
		gl.PixelStorei(gl.PACK_ROW_LENGTH, 0)
		return nil
	})
}

func (c *canvas) Close() {
	// This fails only if the renderer is closed, which has freed them already.
	_ = c.renderer.do(func() error {
		for i := range c.panels {
			c.panels[i].free()
		}
		return nil
	})
	c.panels = nil
}
