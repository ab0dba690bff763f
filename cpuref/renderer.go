// Package cpuref is the definition of every pixel that glview draws: plain
// loops over the formulas, with no fast path, no planner and no memory of
// earlier frames. Every other renderer must give the same bytes.
package cpuref

import (
	"image"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// New returns the reference renderer.
func New() scene.Renderer { return renderer{} }

type renderer struct{}

func (renderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	img, pixels := raster.New(size)
	return &canvas{img, pixels}, nil
}

func (renderer) Close() {}

type canvas struct {
	img    *image.NRGBA
	pixels raster.Grid
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	if err := f.Check(c.pixels.Size); err != nil {
		return err
	}
	if len(regions) == 0 {
		regions = []image.Rectangle{f.Bounds()}
	}
	for _, region := range regions {
		c.drawRegion(f, region.Intersect(f.Bounds()))
	}
	return nil
}

func (c *canvas) drawRegion(f *scene.Frame, region image.Rectangle) {
	for y := region.Min.Y; y < region.Max.Y; y++ {
		raster.Fill(c.pixels.Row(y)[region.Min.X:region.Max.X], f.Background)
	}
	for s := range stamps(f, region) {
		parallel.Rows(s.area.Size(), func(dy int) {
			y := s.area.Min.Y + dy
			row := c.pixels.Row(y)
			for x := s.area.Min.X; x < s.area.Max.X; x++ {
				row[x] = s.combine(x, y, row[x])
			}
		})
	}
}

func (c *canvas) Read() (*image.NRGBA, error) { return c.img, nil }

func (c *canvas) Close() {}
