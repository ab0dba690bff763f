//go:build cgo

package gl

import (
	"image"
	"iter"
	"math/bits"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
)

// A small pass with this many features runs the program that has them all.
const busyFeatures, smallPassPixels = 5, 1 << 16

// flush draws what the batch holds and empties it.
func (b *batch) flush() {
	defer b.reset()
	if len(b.draws) == 0 || b.err != nil {
		return
	}
	moreAt := len(b.quads) * drawQuads
	for i := range b.quads {
		b.quads[i].more += int32(moreAt)
	}
	b.records.reserve(moreAt + len(b.more))
	write(&b.records, 0, b.quads)
	write(&b.records, moreAt, b.more)
	b.pool.bind()
	if b.err = b.refreshSoftpipe(); b.err != nil {
		return
	}
	if b.asSprites {
		b.err = b.drawSprites()
	} else {
		b.err = b.composite()
	}
}

// refreshSoftpipe draws nothing with another program. Until the program changes,
// that driver may go on reading what the stores held before.
func (b *batch) refreshSoftpipe() error {
	if !strings.Contains(b.device.Name, "softpipe") {
		return nil
	}
	_, err := b.use(variant{entry: fillEntry})
	b.drawTo(b.panel)
	b.panel.cover(image.Rectangle{})
	return err
}

// begin lays down the background, if no pass has.
func (b *batch) begin() error {
	if b.begun {
		return nil
	}
	b.begun = true
	p, err := b.use(variant{entry: fillEntry})
	if err != nil {
		return err
	}
	gl.Uniform1ui(p.Uniform("background"), pixel.Pack(b.plan.Background))
	b.shade(b.panel.area, false)
	return nil
}

// within yields the parts of the regions that lie in area.
func (b *batch) within(area image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for _, r := range b.regions {
			if part := r.Intersect(area); !part.Empty() && !yield(part) {
				return
			}
		}
	}
}

// reach returns the bounds of the batch's draws.
func (b *batch) reach() image.Rectangle {
	all := b.draws[0].Box
	for i := range b.draws {
		box := b.draws[i].Box
		all = plan.Box{X0: min(all.X0, box.X0), Y0: min(all.Y0, box.Y0), X1: max(all.X1, box.X1), Y1: max(all.Y1, box.Y1)}
	}
	return all.Rect()
}

func (b *batch) drawSprites() error {
	if err := b.begin(); err != nil {
		return err
	}
	b.drawTo(b.panel)
	p, err := b.use(variant{entry: spriteEntry, some: b.some, all: b.all})
	if err != nil {
		return err
	}
	p.SetPoint("panelOrigin", b.panel.area.Min)
	p.SetPoint("panelSize", b.panel.area.Size())
	for r := range b.within(b.reach()) {
		gl.Scissor(b.panel.local(r))
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(b.draws)))
	}
	return nil
}

// composite walks the tile lists, in rounds if any is longer than a shader may loop.
func (b *batch) composite() error {
	area := b.reach()
	if !b.begun { // this pass writes the background too
		for _, r := range b.regions {
			area = area.Union(r)
		}
	}
	if s := b.steadyStack(area); s.layers > 0 {
		return b.drawStack(s, area)
	}
	tiling, longest := b.uploadLists(area)
	v := variant{entry: b.compositeEntry(), some: b.some, all: b.all, blends: b.blends, translucent: !b.opaque, topDown: b.mostlyHard()}
	// Compiling for every mix of effects would take longer than a small pass saves.
	if bits.OnesCount32(uint32(v.some)) >= busyFeatures && area.Dx()*area.Dy() < smallPassPixels {
		v.some, v.all, v.translucent = everyFeature, 0, true
		v.blends = v.blends.orAll()
	}
	for skip := 0; skip < longest; skip += b.limits.DrawsPerRound {
		v.resume = b.begun
		p, err := b.use(v.tuned(b.tuning))
		if err != nil {
			return err
		}
		p.SetPoint("tileOrigin", tiling.Area.Min)
		p.SetInt("tileShift", int(tiling.ShiftX))
		p.SetInt("tileColumns", b.bins.Columns)
		p.SetInt("skip", skip)
		b.run(p, area, tiling.Area.Min.Y)
		area = b.crowded(tiling, skip+b.limits.DrawsPerRound, area)
	}
	return nil
}

// run composites area with the current program, whose tiles start at row tileTop.
func (b *batch) run(p *program, area image.Rectangle, tileTop int) {
	resume := b.begun
	b.begun = true
	p.SetPoint("panelOrigin", b.panel.area.Min)
	gl.Uniform1ui(p.Uniform("background"), pixel.Pack(b.plan.Background))
	if b.pipeline != Compute {
		b.shade(area, resume)
		return
	}
	for r := range b.within(area) {
		gl.Uniform4i(p.Uniform("region"), int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y))
		r.Min.Y -= (r.Min.Y - tileTop) % p.column
		p.SetInt("firstRow", r.Min.Y)
		b.panel.dispatch(p, r)
	}
	gl.MemoryBarrier(gl.ALL_BARRIER_BITS)
}

func (b *batch) shade(area image.Rectangle, resume bool) {
	if size := b.panel.area.Size(); resume && !(image.Rectangle{Max: size}).In(b.before.area) {
		grown := b.before.area.Union(image.Rectangle{Max: size})
		b.before.free()
		b.before = newPanel(grown, texture.Pixel)
	}
	b.drawTo(b.panel)
	b.before.readAsBefore()
	for r := range b.within(area) {
		if x, y, width, height := b.panel.local(r); resume {
			gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, width, height)
		}
		b.panel.cover(r)
	}
}

// mostlyHard reports whether a walk from the top is likely to stop early.
func (b *batch) mostlyHard() bool {
	count := 0
	for i := range b.quads {
		count += int(b.quads[i].features & isHard / isHard)
	}
	return count > 1 && 2*count > len(b.quads)
}
