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
	texels, masks []color.NRGBA // one sampled row
	levels        kernel.Plane  // one row of a moving fog
}

// reserve makes the row buffers fit a canvas of this width.
func (p *painter) reserve(width int) {
	if width <= len(p.texels) {
		return
	}
	p.texels, p.masks = make([]color.NRGBA, width), make([]color.NRGBA, width)
	p.levels = newLevels(image.Pt(width, 1))
	p.block.Samples = kernel.Samples{RB: make([][2]uint16, width+kernel.Slack), GA: make([][2]uint16, width+kernel.Slack)}
}

// paint draws one area from nothing. items are the draws that may touch it.
func (p *painter) paint(area image.Rectangle, items []uint32) {
	draws, box := p.plan.Draws, plan.BoxOf(area)
	spans := func(item uint32) bool { return draws[item].Sampling == plan.Direct && draws[item].Box.Contains(box) }

	// The bottom layer is not copied first: the next one reads it where it is.
	base := kernel.Rows{Pix: p.background}
	p.opaque = p.plan.Background.A == 255
	for i := len(items) - 1; i >= 0; i-- {
		if d := &draws[items[i]]; d.Hides && d.Box.Contains(box) {
			base = p.sprites.of[d.Source].texels.From(texelAt(d, area.Min))
			p.opaque, items = true, items[i+1:]
			break
		}
	}

	for {
		n := 0
		for n < len(items) && spans(items[n]) {
			n++
		}
		p.paintSpanning(area, base, items[:n])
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
func (p *painter) paintSpanning(area image.Rectangle, base kernel.Rows, items []uint32) {
	if len(items) == 0 {
		b := &p.block
		b.Width, b.Height, b.Dst, b.Src = area.Dx(), area.Dy(), p.canvas.From(area.Min.X, area.Min.Y), base
		p.kernels.Copy(b)
		return
	}
	height := max(stripPixels/area.Dx(), 1)
	if len(items) == 1 {
		height = area.Dy()
	}
	for strip := area; strip.Min.Y < area.Max.Y; strip.Min.Y += height {
		strip.Max.Y = min(strip.Min.Y+height, area.Max.Y)
		under := base.From(0, strip.Min.Y-area.Min.Y)
		for _, item := range items {
			p.direct(&p.plan.Draws[item], strip, under)
			under = p.canvas.From(strip.Min.X, strip.Min.Y)
		}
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
		p.direct(d, part, p.canvas.From(part.Min.X, part.Min.Y))
	default:
		p.warped(d, part)
	}
}
