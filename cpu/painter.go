package cpu

import (
	"image"
	"image/color"

	"example.com/glview/internal/kernel"
	"example.com/glview/internal/plan"
)

// stripPixels is how much of the canvas takes all its layers before the next
// part is begun. With the sources' rows it fits the first-level cache.
const stripPixels = 4096

// A painter is one worker's state.
type painter struct {
	*Renderer
	canvas kernel.Rows
	opaque bool // the area in hand is known to have alpha 255 throughout

	block         kernel.Block
	width         int         // that the buffers fit
	texels, masks kernel.Rows // one sampled row
	levels        []uint8     // one row of a moving fog
	strip         []color.NRGBA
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

func newRow[E kernel.Element](width int) kernel.Rows {
	return kernel.RowsOf(make([]E, width+kernel.Slack), 0)
}

// paint draws one area from nothing. items are the draws that may touch it.
func (p *painter) paint(area image.Rectangle, items []uint32) {
	draws, box := p.plan.Draws, plan.BoxOf(area)
	spans := func(item uint32) bool { return draws[item].Sampling == plan.Direct && draws[item].Box.Contains(box) }

	// The bottom layer is not copied first: the next one reads it where it is.
	base := kernel.RowsOf(p.background, 0)
	p.opaque = p.plan.Background.A == 255
	for i := len(items) - 1; i >= 0; i-- {
		if d := &draws[items[i]]; d.Hides && d.Box.Contains(box) {
			base = p.sprites.of[d.Source].solid().From(texelAt(d, area.Min))
			p.opaque, items = true, items[i+1:]
			break
		}
	}

	for {
		n := 0
		for n < len(items) && spans(items[n]) {
			n++
		}
		p.paintSpanning(area, base, items[:n], p.stream && n == len(items))
		for items = items[n:]; len(items) > 0 && !spans(items[0]); items = items[1:] {
			p.paintPart(&draws[items[0]], box)
		}
		if len(items) == 0 {
			return
		}
		base = p.canvas.From(area.Min.X, area.Min.Y)
	}
}

// texelAt returns the texel that a direct draw puts on a pixel.
func texelAt(d *plan.Draw, pixel image.Point) (u, v int) {
	return int(d.U) + pixel.X - int(d.Box.X0), int(d.V) + pixel.Y - int(d.Box.Y0)
}

// paintSpanning lays draws that each span the area over base, strip by strip.
// Only the last writes to the canvas.
func (p *painter) paintSpanning(area image.Rectangle, base kernel.Rows, items []uint32, stream bool) {
	b, canvas := &p.block, p.canvas.From(area.Min.X, area.Min.Y)
	defer func() { b.Stream = false }()
	if len(items) == 0 {
		b.Width, b.Height, b.Dst, b.Src, b.Stream = area.Dx(), area.Dy(), canvas, base, stream
		p.kernels.Copy(b)
		return
	}
	height, buffer := max(stripPixels/area.Dx(), 1), kernel.RowsOf(p.strip, area.Dx())
	if len(items) == 1 {
		height = area.Dy()
	}
	for y := 0; y < area.Dy(); y += height {
		strip := image.Rect(area.Min.X, area.Min.Y+y, area.Max.X, min(area.Min.Y+y+height, area.Max.Y))
		under := base.From(0, y)
		b.Stream = false
		for _, item := range items[:len(items)-1] {
			p.direct(&p.plan.Draws[item], strip, buffer, under)
			under = buffer
		}
		b.Stream = stream
		p.direct(&p.plan.Draws[items[len(items)-1]], strip, canvas.From(0, y), under)
	}
}

// paintPart lays a draw over the canvas, as far as it lies within area.
func (p *painter) paintPart(d *plan.Draw, area plan.Box) {
	var part image.Rectangle
	part.Min.X, part.Max.X = int(max(d.Box.X0, area.X0)), int(min(d.Box.X1, area.X1))
	part.Min.Y, part.Max.Y = int(max(d.Box.Y0, area.Y0)), int(min(d.Box.Y1, area.Y1))
	switch {
	case part.Empty():
	case d.Sampling == plan.Direct:
		dst := p.canvas.From(part.Min.X, part.Min.Y)
		p.direct(d, part, dst, dst)
	default:
		p.warped(d, part)
	}
}
