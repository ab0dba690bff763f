package stroke

import (
	"image"
	"image/color"
	"sync"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// bandRows is the height of the bands that the cores take in turn.
const bandRows = 32

// A Painter draws what pens have gathered. It reuses its memory, and its zero value is ready.
type Painter struct {
	bands [][]entry
}

// An entry is a segment that touches a band.
type entry struct{ pen, segment int32 }

// Draw returns the lines of each pen in turn as a new image, and where its corner is on
// the canvas. The image is nil if no line shows.
func (p *Painter) Draw(pens []Pen) (_ *image.NRGBA, corner image.Point, _ error) {
	var bounds image.Rectangle
	for i := range pens {
		bounds = bounds.Union(pens[i].bounds)
	}
	if bounds.Empty() {
		return nil, corner, nil
	}
	size := bounds.Size()
	if err := memory.Check(4 * size.X * size.Y); err != nil {
		return nil, corner, err
	}
	img, grid := raster.New(size)
	bands := p.sortIntoBands(pens, bounds)
	parallel.Each(len(bands), func(i int) {
		rows := image.Rect(0, i*bandRows, size.X, min((i+1)*bandRows, size.Y))
		drawBand(pens, bands[i], grid.Sub(rows), rows.Add(bounds.Min))
	})
	return img, bounds.Min, nil
}

func (p *Painter) sortIntoBands(pens []Pen, bounds image.Rectangle) [][]entry {
	count := (bounds.Dy() + bandRows - 1) / bandRows
	p.bands = append(p.bands, make([][]entry, max(count-len(p.bands), 0))...)
	for b := range p.bands {
		p.bands[b] = p.bands[b][:0]
	}
	for pen := range pens {
		for i := range pens[pen].segments {
			box := pens[pen].segments[i].box.Sub(bounds.Min)
			for b := box.Min.Y / bandRows; b*bandRows < box.Max.Y; b++ {
				p.bands[b] = append(p.bands[b], entry{int32(pen), int32(i)})
			}
		}
	}
	return p.bands[:count]
}

// A scratch holds the coverage of one line in one band. It is all zero between lines.
type scratch struct {
	coverage []uint8
	runs     []run // that have been covered
}

// A run is some pixels of a row, counted from the band's corner.
type run struct{ y, x0, x1 int32 }

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// drawBand fills in a band's pixels, which lie at area on the canvas.
func drawBand(pens []Pen, entries []entry, pixels raster.Grid, area image.Rectangle) {
	c := scratches.Get().(*scratch)
	defer scratches.Put(c)
	width := area.Dx()
	if len(c.coverage) < width*bandRows {
		c.coverage = make([]uint8, width*bandRows)
	}
	if len(entries) > width/32 { // to fetch new memory in order is quicker than line by line
		clear(pixels.Pix[:width*area.Dy()])
	}
	for i, e := range entries {
		all := pens[e.pen].segments
		s := &all[e.segment]
		for y := max(s.box.Min.Y, area.Min.Y); y < min(s.box.Max.Y, area.Max.Y); y++ {
			if x0, x1 := s.run(y); x0 < x1 {
				r := run{int32(y - area.Min.Y), int32(x0 - area.Min.X), int32(x1 - area.Min.X)}
				s.cover(c.coverage[int(r.y)*width:][r.x0:r.x1], x0, y)
				c.runs = append(c.runs, r)
			}
		}
		if i+1 == len(entries) || entries[i+1].pen != e.pen || all[entries[i+1].segment].line != s.line {
			c.paint(pixels, s.color)
		}
	}
}

// paint lays a colour down through the coverage, and clears that.
func (c *scratch) paint(pixels raster.Grid, ink color.NRGBA) {
	for _, r := range c.runs {
		coverage := c.coverage[int(r.y)*pixels.Size.X:][r.x0:r.x1]
		row := pixels.Row(int(r.y))[r.x0:r.x1]
		for x, alpha := range coverage {
			switch ink.A = alpha; {
			case row[x].A == 0:
				row[x] = ink
			case alpha != 0:
				row[x] = pixel.Over(pixel.Cover(ink, 255), row[x])
			}
			coverage[x] = 0
		}
	}
	c.runs = c.runs[:0]
}
