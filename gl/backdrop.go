//go:build cgo

package gl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
)

// A start is where a pass takes a pixel's first value from: see start.glsl.
type start uint8

const (
	fromBackground start = iota
	fromBackdrop
	fromCanvas
)

// takeBackdrop makes the first draw the start of every pixel, if it is an opaque
// picture that covers them all, and returns the rest. Their program then needs
// none of its features, and no tile has to list it.
func (b *batch) takeBackdrop(draws []plan.Draw) []plan.Draw {
	if len(draws) == 0 || !b.hidesAll(&draws[0]) {
		return draws
	}
	d := &draws[0]
	source := &b.plan.Sources[d.Source]
	if all, _ := b.pool.need(source, source.Cell); source.Picture == nil || all > b.pool.capacity {
		return draws
	}
	record, stride := b.place(source, source.Cell), source.Cell.Dx()
	origin := image.Pt(int(d.U), int(d.V)).Sub(b.bounds.Min)
	b.start, b.backdrop = fromBackdrop, image.Pt(int(record.picture)+origin.Y*stride+origin.X, stride)
	return draws[1:]
}

func (b *batch) setStart(p *program) {
	p.SetPoint("panelOrigin", b.panel.area.Min)
	p.SetPoint("backdrop", b.backdrop)
	gl.Uniform1ui(p.Uniform("background"), pixel.Pack(b.plan.Background))
}

// begin lays down the background or backdrop, if no pass has. A scissored
// glClearBuffer would do for the first, but softpipe gets it wrong on integers.
func (b *batch) begin() error {
	if b.start == fromCanvas {
		return nil
	}
	b.pool.bind()
	p, err := b.use(variant{entry: b.compositeEntry(), fill: true, start: b.start}.tuned(b.tuning))
	if err == nil {
		b.run(p, b.bounds, b.bounds.Min.Y, load{})
	}
	return err
}
