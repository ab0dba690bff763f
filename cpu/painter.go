package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/plan"
)

// stripPixels is how much of the canvas takes all its layers before the next
// part is begun. With the sources' rows it fits the first-level cache.
const stripPixels = 4096

// A painter is one worker's state.
type painter struct {
	*job
	canvas bandRows

	// The area in hand is known to have alpha 255 throughout: before its draws, and under the one in hand.
	beganOpaque, opaque bool

	block         kernel.Block
	width         int         // that the buffers fit
	texels, masks raster.Rows // one sampled row
	levels        []uint8     // one row of a moving fog
	strip         []color.NRGBA
	spaced        []color.NRGBA // a band: see crowdsCache
	draws         []plan.Draw   // that touch the band in hand

	_ [128]byte // keeps the next painter off the cache lines that this one writes
}

// reserve makes the row buffers fit a canvas of this width.
func (p *painter) reserve(width int) {
	if width <= p.width {
		return
	}
	p.width, p.levels, p.strip = width, make([]uint8, width+2*levelsMargin), make([]color.NRGBA, max(width, stripPixels))
	p.texels, p.masks = newRow[color.NRGBA](width), newRow[color.NRGBA](width)
	p.block.RB, p.block.GA = newRow[[2]uint16](width), newRow[[2]uint16](width)
}

func newRow[E any](width int) raster.Rows {
	return raster.RowsOf(make([]E, width+raster.Slack), 0)
}

// paint draws one area from nothing, given the draws that may touch it.
func (p *painter) paint(area image.Rectangle, draws []plan.Draw, stream bool) {
	// The bottom layer is not copied first: the next one reads it where it is.
	box, base := plan.BoxOf(area), raster.RowsOf(p.background, 0)
	p.beganOpaque = p.plan.Background.A == 255
	for i := len(draws) - 1; i >= 0; i-- {
		if d := &draws[i]; d.Hides && d.Box.Contains(box) {
			base = p.sprites.of[d.Source].solid().From(texelAt(d, area.Min))
			p.beganOpaque, draws = true, draws[i+1:]
			break
		}
	}
	for {
		n := 0
		for n < len(draws) && spans(&draws[n], box) {
			n++
		}
		p.paintSpanning(area, base, draws[:n], stream && n == len(draws))
		if draws = p.paintParts(box, draws[n:]); len(draws) == 0 {
			return
		}
		base = p.canvas.From(area.Min.X, area.Min.Y)
	}
}

func spans(d *plan.Draw, area plan.Box) bool {
	return d.Sampling == plan.Direct && d.Box.Contains(area)
}

// texelAt returns the texel that a direct draw puts on a pixel.
func texelAt(d *plan.Draw, pixel image.Point) (u, v int) {
	return int(d.U) + pixel.X - int(d.Box.X0), int(d.V) + pixel.Y - int(d.Box.Y0)
}

// paintSpanning lays draws that each span the area over base, strip by strip.
// Only the last writes to the canvas.
func (p *painter) paintSpanning(area image.Rectangle, base raster.Rows, draws []plan.Draw, stream bool) {
	b, canvas := &p.block, p.canvas.From(area.Min.X, area.Min.Y)
	defer func() { b.Stream = false }()
	if len(draws) == 0 && canvas.Same(base) {
		return
	}
	if len(draws) == 0 {
		b.Width, b.Height, b.Dst, b.Src, b.Stream = area.Dx(), area.Dy(), canvas, base, stream
		p.kernels.Copy(b)
		return
	}
	height, buffer := max(stripPixels/area.Dx(), 1), raster.RowsOf(p.strip, area.Dx())
	if len(draws) == 1 {
		height = area.Dy()
	}
	for y := 0; y < area.Dy(); y += height {
		strip := image.Rect(area.Min.X, area.Min.Y+y, area.Max.X, min(area.Min.Y+y+height, area.Max.Y))
		under := base.From(0, y)
		b.Stream = false
		for i := range len(draws) - 1 {
			p.direct(&draws[i], strip, buffer, under)
			under = buffer
		}
		b.Stream = stream
		p.direct(&draws[len(draws)-1], strip, canvas.From(0, y), under)
	}
}

// paintParts lays draws over the canvas, as far as each lies within area. It
// stops at one that spans the area, and returns what is left.
func (p *painter) paintParts(area plan.Box, draws []plan.Draw) []plan.Draw {
	b, sprites := &p.block, p.sprites.of
	for i := range draws {
		d := &draws[i]
		x0, x1 := int(max(d.Box.X0, area.X0)), int(min(d.Box.X1, area.X1))
		y0, y1 := int(max(d.Box.Y0, area.Y0)), int(min(d.Box.Y1, area.Y1))
		if x0 >= x1 || y0 >= y1 {
			continue
		}
		part := image.Rectangle{Min: image.Pt(x0, y0), Max: image.Pt(x1, y1)}
		switch s := sprites[d.Source]; {
		case d.Sampling != plan.Direct:
			p.warped(d, part)
		case x1-x0 == int(area.X1-area.X0) && spans(d, area):
			return draws[i:]
		case s.runs == nil && s.fog == nil: // direct's own work, less a call for each small sprite
			dst := p.canvas.From(x0, y0)
			b.Width, b.Height, b.Dst, b.Under = x1-x0, y1-y0, dst, dst
			p.begin(d)
			u, v := texelAt(d, part.Min)
			p.run(s, s.kind, u, v)
		default:
			dst := p.canvas.From(x0, y0)
			p.direct(d, part, dst, dst)
		}
	}
	return nil
}

// begin takes up what all the texels of a direct draw share.
func (p *painter) begin(d *plan.Draw) {
	p.block.Opacity, p.block.Tint, p.opaque = d.Opacity, d.Tint, p.beganOpaque && !d.AfterClear
}
