//go:build cgo

package gl

import (
	"image"
	"iter"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
)

// smallPassPixels is the size below which a program of its own is not worth compiling.
const smallPassPixels = 1 << 16

// flush draws what the batch holds and empties it.
func (b *batch) flush() {
	defer b.reset()
	if b.count == 0 || b.err != nil {
		return
	}
	for i := range b.quads {
		b.quads[i].more += int32(b.count * drawQuads)
	}
	b.pool.bind()
	if b.asSprites {
		b.err = b.drawSprites()
	} else {
		b.err = b.composite()
	}
}

// uploadRecords fills the records store. It has the host's draws, or a crowd's cells.
func (b *batch) uploadRecords() {
	moreAt := len(b.quads) * drawQuads
	b.records.renew(moreAt + len(b.more))
	write(&b.records, 0, b.quads)
	write(&b.records, moreAt, b.more)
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
	all := plan.Box{X0: math.MaxUint16, Y0: math.MaxUint16}
	include := func(box plan.Box) {
		all = plan.Box{X0: min(all.X0, box.X0), Y0: min(all.Y0, box.Y0), X1: max(all.X1, box.X1), Y1: max(all.Y1, box.Y1)}
	}
	for i := range b.draws {
		include(b.draws[i].Box)
	}
	for i := range b.crowds {
		include(b.crowds[i].draw.Box)
	}
	return all.Rect()
}

// composite walks the tile lists, in rounds if any is longer than a shader may loop.
func (b *batch) composite() error {
	area := b.bounds // for a pass that writes the background too
	if b.start == fromCanvas {
		area = b.reach()
	}
	if drawn, err := b.drawStack(area); drawn || err != nil {
		return err
	}
	v := b.walker(area)
	tiling, longest, err := b.sort(area)
	for skip := 0; skip < longest && err == nil; skip += b.limits.DrawsPerRound {
		v.start = b.start
		var p *program
		if p, err = b.use(v); err == nil {
			p.setTiling(tiling)
			p.SetInt("skip", skip)
			b.run(p, area, tiling.Area.Min.Y, b.load)
		}
		if !v.crowd {
			area = b.crowded(tiling, skip+b.limits.DrawsPerRound, area)
		}
	}
	return err
}

// walker returns the program that walks the batch's lists.
func (b *batch) walker(area image.Rectangle) variant {
	v := variant{
		entry: b.compositeEntry(), some: b.some, all: b.all, blends: b.blends, translucent: !b.opaque, crowd: b.sortsOnDevice(),
		topDown: b.hard > 1 && 2*b.hard > b.count, // a walk from the top is then likely to stop early
	}
	// Compiling for every mix of effects would take longer than a small pass saves.
	if v.some.busy() && area.Dx()*area.Dy() < smallPassPixels {
		v.some, v.all, v.translucent = everyFeature, 0, true
		v.blends = v.blends.orAll()
	}
	return v.tuned(b.tuning)
}

// sort makes the records and the tile lists, and returns the most that a list can hold.
func (b *batch) sort(area image.Rectangle) (tiling plan.Tiling, longest int, err error) {
	if !b.sortsOnDevice() {
		b.uploadRecords()
		tiling, longest = b.uploadLists(area)
		return tiling, max(longest, 1), nil
	}
	if err = b.placeOnDevice(); err == nil {
		tiling, err = b.sortOnDevice(area)
	}
	return tiling, b.count, err
}

// run composites area with the current program, whose tiles start at row tileTop.
func (b *batch) run(p *program, area image.Rectangle, tileTop int, l load) {
	b.setStart(p)
	resume := b.start == fromCanvas
	b.start = fromCanvas
	if b.pipeline != Compute {
		b.shade(area, resume, l)
		return
	}
	b.panel.beginImage()
	for region := range b.within(area) {
		for r := range b.bands(region, l) {
			p.setRect("region", r)
			r.Min.Y -= (r.Min.Y - tileTop) % p.column
			p.SetInt("firstRow", r.Min.Y)
			p.dispatch(r)
		}
	}
	b.panel.endImage()
}

func (b *batch) shade(area image.Rectangle, resume bool, l load) {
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
		for band := range b.bands(r, l) {
			b.panel.cover(band)
		}
	}
}
