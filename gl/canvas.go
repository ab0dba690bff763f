//go:build cgo

package gl

import (
	"cmp"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

// A canvas is one panel, or a grid of them if it is larger than a texture may be.
type canvas struct {
	renderer *Renderer
	size     image.Point
	panels   []panel
	img      *image.NRGBA
	queue    queue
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
	return c.draw(f, regions, gl.Finish)
}

// draw issues a frame's commands, and then calls end with the context current.
func (c *canvas) draw(f *scene.Frame, regions []image.Rectangle, end func()) error {
	if err := f.Check(c.size); err != nil {
		return err
	}
	if len(regions) == 0 {
		regions = []image.Rectangle{f.Bounds()}
	}
	r := c.renderer
	return r.do(func() error {
		p := r.planner.Plan(f)
		if err := cmp.Or(r.processor.err, glcontext.Err()); err != nil {
			r.processor.err, r.planner = nil, plan.NewPlanner(&r.processor, nil) // which has cached the failure
			return err
		}
		r.pool.makeRoom(p.Sources)
		for i := range c.panels {
			// A pass that resumes must meet each pixel once.
			if err := r.paint(&c.panels[i], p, plan.Disjoint(regions, c.panels[i].area)); err != nil {
				return err
			}
		}
		end()
		return nil
	})
}

func (c *canvas) Read() (*image.NRGBA, error) {
	return c.image(), c.renderer.do(func() error {
		for _, p := range c.panels {
			p.read(c.image(), p.area)
		}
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
		for i := range c.panels {
			c.panels[i].free()
		}
		return nil
	})
	c.panels = nil
}
