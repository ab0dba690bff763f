// Package cpuref is the definition of every pixel that glview draws: plain
// loops over the formulas, with no fast path, no planner and no memory of
// earlier frames. Every other renderer must give the same bytes.
package cpuref

import (
	"image"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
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
	textures := newTextures()
	for _, region := range regions {
		region = region.Intersect(f.Bounds())
		textures.draw(f, region, c.pixels.Sub(region))
	}
	return nil
}

// textures makes what layers are sampled from, in plain Go.
type textures struct {
	host     *texture.Host
	prepared prepare.Cache
}

func newTextures() *textures {
	t := &textures{host: texture.NewHost()}
	t.prepared.Graph, t.host.DrawGroup = t.host.Graph, t.draw
	return t
}

// draw writes an area of a frame to dst.
func (t *textures) draw(f *scene.Frame, area image.Rectangle, dst raster.Grid) {
	for y := range dst.Size.Y {
		raster.Fill(dst.Row(y), f.Background)
	}
	for s := range t.stamps(f, area) {
		parallel.Rows(s.area.Size(), func(dy int) {
			y := s.area.Min.Y + dy
			row := dst.Row(y - area.Min.Y)
			for x := s.area.Min.X; x < s.area.Max.X; x++ {
				row[x-area.Min.X] = s.combine(x, y, row[x-area.Min.X])
			}
		})
	}
}

func (c *canvas) Read() (*image.NRGBA, error) { return c.img, nil }

func (c *canvas) Close() {}
