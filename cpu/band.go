package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
)

// bandRows are where a painter draws, addressed as the canvas is.
type bandRows struct {
	rows raster.Rows
	top  int // the canvas's row that is their first
}

func (b *bandRows) From(x, y int) raster.Rows { return b.rows.From(x, y-b.top) }

// paintBand draws the parts of some regions that lie in a band.
func (p *painter) paintBand(band image.Rectangle, regions, draws []plan.Draw) {
	target := p.target.Rows()
	for _, region := range regions {
		area := region.Box.Rect().Intersect(band)
		if !crowdsCache(target, area, draws) {
			p.canvas = bandRows{rows: target}
			p.paint(area, draws, p.stream)
			continue
		}
		spaced := p.spacedRows(band.Dy())
		p.canvas = bandRows{rows: spaced, top: band.Min.Y}
		p.paint(area, draws, false)
		drawn := p.canvas.From(area.Min.X, area.Min.Y)
		p.canvas = bandRows{rows: target}
		p.paintSpanning(area, drawn, nil, p.stream)
	}
	if p.stream {
		p.kernels.Fence(nil)
	}
}

// crowdsCache reports whether sprites are better drawn elsewhere and copied. Rows
// that lie a multiple of 4 KiB apart compete for the same few lines of the cache.
func crowdsCache(canvas raster.Rows, area image.Rectangle, draws []plan.Draw) bool {
	const pixelsIn4KiB, manyDraws = 1024, 128
	return canvas.Stride()%pixelsIn4KiB == 0 && len(draws) >= manyDraws && area.Dx() >= pixelsIn4KiB
}

// spacedRows returns rows that lie an odd number of cache lines further apart than the canvas's.
func (p *painter) spacedRows(height int) raster.Rows {
	const pixelsInLine = 16
	stride := p.target.Stride + 3*pixelsInLine
	if len(p.spaced) < stride*height {
		p.spaced = make([]color.NRGBA, stride*height)
	}
	return raster.RowsOf(p.spaced, stride)
}
