package cpu

import (
	"errors"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

type canvas struct {
	renderer  *Renderer
	img       *image.NRGBA
	pixels    kernel.Rows
	bandShift uint

	// The regions of the Draw in progress, as boxes, and sorted into bands.
	boxes   []plan.Draw
	regions plan.Bands
}

func newCanvas(r *Renderer, size image.Point) *canvas {
	img, grid := raster.New(size)
	return &canvas{renderer: r, img: img, pixels: rowsOf(grid), bandShift: bandShift(size, len(r.painters))}
}

func rowsOf(g raster.Grid) kernel.Rows { return kernel.RowsOf(g.Pix, g.Stride) }

// bandShift makes bands as tall as possible, since a sprite on a border is set
// up twice, while one still fits a core's cache and each core gets several.
func bandShift(size image.Point, threads int) uint {
	const bandBytes, bandsPerThread, minShift, maxShift = 512 << 10, 4, 3, 7
	shift := uint(maxShift)
	for shift > minShift && (4*size.X<<shift > bandBytes || size.Y>>shift < bandsPerThread*threads) {
		shift--
	}
	return shift
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	r := c.renderer
	if r.pool == nil {
		return errors.New("the renderer is closed")
	}
	if err := f.Check(c.img.Rect.Max); err != nil {
		return err
	}
	c.sortRegions(regions)
	if len(r.background) < f.Size.X || r.background[0] != f.Background {
		r.background = append(r.background, make([]color.NRGBA, max(f.Size.X-len(r.background), 0))...)
		raster.Fill(r.background, f.Background)
	}
	r.plan = r.planner.Plan(f)
	r.sprites.compile(r.plan.Sources)
	r.stream = len(regions) == 0 && outgrowsCache(f.Size, r.plan.Sources)
	r.bands.Sort(r.plan.Draws, f.Size.Y, c.bandShift)
	r.pool.Run(c, len(r.bands))
	return nil
}

func (c *canvas) sortRegions(regions []image.Rectangle) {
	if c.boxes = c.boxes[:0]; len(regions) == 0 {
		c.boxes = append(c.boxes, plan.Draw{Box: plan.BoxOf(c.img.Rect)})
	}
	for _, region := range regions {
		if region = region.Intersect(c.img.Rect); !region.Empty() {
			c.boxes = append(c.boxes, plan.Draw{Box: plan.BoxOf(region)})
		}
	}
	c.regions.Sort(c.boxes, c.img.Rect.Dy(), c.bandShift)
}

// outgrowsCache reports whether a frame touches more memory than a last-level
// cache is likely to hold. Then the canvas is better written past it.
func outgrowsCache(canvas image.Point, sources []plan.Source) bool {
	const cachePixels = 7 << 20
	pixels := canvas.X * canvas.Y
	for i := range sources {
		pixels += sources[i].Cell.Dx() * sources[i].Cell.Dy()
	}
	return pixels > cachePixels
}

// Do draws one band. Bands share no pixels, so regions may overlap.
func (c *canvas) Do(worker, band int) {
	rows := c.img.Rect
	rows.Min.Y = band << c.bandShift
	rows.Max.Y = min(rows.Min.Y+1<<c.bandShift, rows.Max.Y)
	p := c.renderer.painters[worker]
	p.canvas = c.pixels
	for _, region := range c.regions[band] {
		p.paint(region.Box.Rect().Intersect(rows), c.renderer.bands[band])
	}
	if p.stream {
		p.kernels.Fence(nil)
	}
}

func (c *canvas) Read() (*image.NRGBA, error) { return c.img, nil }

func (c *canvas) Close() {}
