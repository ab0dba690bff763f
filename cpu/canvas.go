package cpu

import (
	"errors"
	"image"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

type canvas struct {
	renderer *Renderer
	img      *image.NRGBA
	pixels   raster.Grid
	history  backdrops
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	r := c.renderer
	if r.pool == nil {
		return errors.New("the renderer is closed")
	}
	if err := f.Check(c.pixels.Size); err != nil {
		return err
	}
	r.draw(f, f.Bounds(), c.pixels, regions, &c.history)
	r.sprites.endFrame()
	r.planner.EndFrame()
	return nil
}

func (c *canvas) Read() (*image.NRGBA, error) { return c.img, nil }

func (c *canvas) Close() {}
