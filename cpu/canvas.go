package cpu

import (
	"errors"
	"image"
	"image/color"

	"example.com/glview/internal/kernel"
	"example.com/glview/internal/plan"
	"example.com/glview/internal/raster"
	"example.com/glview/scene"
)

const streamPixels = 2_000_000

type canvas struct {
	renderer *Renderer
	img      *image.NRGBA
	pixels   kernel.Rows
	bands    plan.Tiling
	regions  []image.Rectangle // of the Draw in progress
}

func newCanvas(r *Renderer, size image.Point) *canvas {
	img, grid := raster.New(size)
	return &canvas{renderer: r, img: img, pixels: rowsOf(grid), bands: bandsFor(size, len(r.painters))}
}

func rowsOf(g raster.Grid) kernel.Rows { return kernel.RowsOf(g.Pix, g.Stride) }

// bandsFor makes bands as tall as possible, since a sprite on a border is set
// up twice, while one still fits a core's cache and each core gets several.
func bandsFor(size image.Point, threads int) plan.Tiling {
	const bandBytes, bandsPerThread, minShift, maxShift = 512 << 10, 4, 3, 7
	shift := uint(maxShift)
	for shift > minShift && (4*size.X<<shift > bandBytes || size.Y>>shift < bandsPerThread*threads) {
		shift--
	}
	return plan.Tiling{Area: image.Rectangle{Max: size}, ShiftX: 15, ShiftY: shift}
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	r := c.renderer
	if r.pool == nil {
		return errors.New("the renderer is closed")
	}
	if err := f.Check(c.img.Rect.Max); err != nil {
		return err
	}
	if c.regions = append(c.regions[:0], regions...); len(regions) == 0 {
		c.regions = append(c.regions, f.Bounds())
	}
	if len(r.background) < f.Size.X || r.background[0] != f.Background {
		r.background = append(r.background, make([]color.NRGBA, max(f.Size.X-len(r.background), 0))...)
		raster.Fill(r.background, f.Background)
	}
	r.plan = r.planner.Plan(f)
	r.sprites.compile(r.plan.Sources)
	// A frame too large for the caches gains nothing by passing through them.
	r.stream = len(regions) == 0 && f.Size.X*f.Size.Y >= streamPixels
	r.bands.Sort(r.plan.Draws, c.bands)
	r.pool.Run(c, r.bands.Rows)
	return nil
}

// Do draws one band. Bands share no pixels, so regions may overlap.
func (c *canvas) Do(worker, band int) {
	rows := c.img.Rect
	rows.Min.Y = band << c.bands.ShiftY
	rows.Max.Y = min(rows.Min.Y+1<<c.bands.ShiftY, rows.Max.Y)
	p := c.renderer.painters[worker]
	p.canvas = c.pixels
	for _, region := range c.regions {
		if area := region.Intersect(rows); !area.Empty() {
			p.paint(area, c.renderer.bands.Tile(band))
		}
	}
	if p.stream {
		p.kernels.Fence(nil)
	}
}

func (c *canvas) Read() (*image.NRGBA, error) { return c.img, nil }

func (c *canvas) Close() {}
