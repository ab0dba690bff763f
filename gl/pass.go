//go:build cgo

package gl

import (
	"image"
	"iter"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/plan"
)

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
	if b.asSprites {
		b.err = b.drawSprites()
	} else {
		b.err = b.composite()
	}
}

// target makes the panel what is drawn to.
func (b *batch) target() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, b.panel.framebuffer)
	gl.BindVertexArray(b.vertices)
	gl.Viewport(b.panel.local(b.panel.area))
	gl.Enable(gl.SCISSOR_TEST)
}

// begin lays down the background, if no pass has.
func (b *batch) begin() {
	if b.begun {
		return
	}
	b.target()
	for _, r := range b.regions {
		b.panel.fill(r, pack(b.plan.Background))
	}
	b.begun = true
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
	b.begin()
	b.target()
	p, err := b.use(variant{entry: spriteEntry, some: b.some, all: b.all})
	if err != nil {
		return err
	}
	p.setPoint("panelOrigin", b.panel.area.Min)
	p.setPoint("panelSize", b.panel.area.Size())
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
	tiling, longest := b.uploadLists(area)
	v := variant{entry: fragmentEntry, some: b.some, all: b.all, translucent: !b.opaque, topDown: b.mostlyHard()}
	if b.pipeline == Compute {
		v.entry = computeEntry
	}
	for skip := 0; skip < longest; skip += b.limits.drawsPerRound {
		v.resume, b.begun = b.begun, true
		p, err := b.use(v)
		if err != nil {
			return err
		}
		p.setPoint("panelOrigin", b.panel.area.Min)
		p.setPoint("tileOrigin", tiling.Area.Min)
		p.setInt("tileShift", int(tiling.ShiftX))
		p.setInt("tileColumns", b.bins.Columns)
		p.setInt("skip", skip)
		gl.Uniform1ui(p.uniform("background"), pack(b.plan.Background))
		if b.pipeline == Compute {
			b.dispatch(p, area)
		} else {
			b.shade(area, v.resume)
		}
		area = b.crowded(tiling, skip+b.limits.drawsPerRound, area)
	}
	return nil
}

func (b *batch) dispatch(p *program, area image.Rectangle) {
	gl.BindImageTexture(0, b.panel.texture, 0, false, 0, gl.READ_WRITE, gl.R32UI)
	for r := range b.within(area) {
		gl.Uniform4i(p.uniform("region"), int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y))
		gl.DispatchCompute(uint32((r.Dx()+groupWidth-1)/groupWidth), uint32((r.Dy()+groupHeight-1)/groupHeight), 1)
	}
	gl.MemoryBarrier(gl.ALL_BARRIER_BITS)
}

func (b *batch) shade(area image.Rectangle, resume bool) {
	if size := b.panel.area.Size(); resume && !(image.Rectangle{Max: size}).In(b.before.area) {
		grown := b.before.area.Union(image.Rectangle{Max: size})
		b.before.free()
		b.before = newPanel(grown)
	}
	b.target()
	gl.ActiveTexture(gl.TEXTURE0 + beforeUnit)
	gl.BindTexture(gl.TEXTURE_2D, b.before.texture)
	for r := range b.within(area) {
		x, y, width, height := b.panel.local(r)
		if resume {
			gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, width, height)
		}
		gl.Scissor(x, y, width, height)
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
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

// uploadLists sorts the draws into tiles. The store gets where each tile's
// list starts, then the lists.
func (b *batch) uploadLists(area image.Rectangle) (tiling plan.Tiling, longest int) {
	for shift := b.tileShift(area); ; shift++ {
		tiling = plan.Tiling{Area: area, ShiftX: shift, ShiftY: shift}
		if b.bins.Sort(b.draws, tiling); len(b.bins.Starts)+len(b.bins.Items) <= b.lists.limit {
			break
		}
	}
	starts := b.bins.Starts
	for t := range starts {
		if t+1 < len(starts) {
			longest = max(longest, int(starts[t+1]-starts[t]))
		}
		starts[t] += uint32(len(starts))
	}
	b.lists.reserve(len(starts) + len(b.bins.Items))
	write(&b.lists, 0, starts)
	write(&b.lists, len(starts), b.bins.Items)
	return tiling, longest
}

// crowded returns the bounds, within area, of the tiles that list more than done draws.
func (b *batch) crowded(tiling plan.Tiling, done int, area image.Rectangle) (bounds image.Rectangle) {
	for t, start := range b.bins.Starts[:len(b.bins.Starts)-1] {
		if int(b.bins.Starts[t+1]-start) > done {
			bounds = bounds.Union(tiling.Rect(t%b.bins.Columns, t/b.bins.Columns, t%b.bins.Columns, t/b.bins.Columns))
		}
	}
	return bounds.Intersect(area)
}

// tileShift weighs the host's time to list a draw in a tile against the
// device's time to test it on that tile's pixels. A few large layers thus get
// one tile, and a fast GPU is not kept waiting for fine bins.
func (b *batch) tileShift(area image.Rectangle) uint {
	const samples, finest, coarsest = 64, 3, 15
	pixelsPerEntry := 1000.0 // that the device tests while the host lists one draw
	if b.device.Software() {
		pixelsPerEntry = 4
	}
	step := max(len(b.draws)/samples, 1)
	best, least := uint(coarsest), math.Inf(1)
	for shift := uint(coarsest); shift >= finest; shift-- {
		tiling := plan.Tiling{Area: area, ShiftX: shift, ShiftY: shift}
		columns, rows := tiling.Size()
		entries, pixels := columns*rows, 0
		for i := step / 2; i < len(b.draws); i += step {
			x0, y0, x1, y1 := tiling.Touched(b.draws[i].Box)
			size := tiling.Rect(x0, y0, x1, y1).Size()
			entries, pixels = entries+step*(x1-x0+1)*(y1-y0+1), pixels+step*size.X*size.Y
		}
		if cost := float64(entries) + float64(pixels)/pixelsPerEntry; cost < least && entries <= maxListEntries {
			best, least = shift, cost
		}
	}
	return best
}

// maxListEntries bounds the memory of one pass's tile lists.
const maxListEntries = 1 << 24
