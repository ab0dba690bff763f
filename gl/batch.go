//go:build cgo

package gl

import (
	"cmp"
	"image"
	"slices"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// minSpriteRun is the fewest hard draws for which the fragment pipeline breaks
// off a pass, copy and all, to draw them as quads.
const minSpriteRun = 16

// A batch gathers the draws of one pass over a panel.
type batch struct {
	*Renderer
	plan    *plan.Plan
	panel   *panel
	regions []image.Rectangle
	begun   bool // the regions hold at least the background
	opaque  bool // and it is known to be opaque

	asSprites bool
	draws     []plan.Draw
	quads     []drawRecord
	more      []quad
	some, all features
	blends    blendSet

	placed  []placed // by source
	clipped []plan.Draw
	bins    plan.Bins
}

// placed is the part of a record that comes from a source in the pool.
type placed struct {
	record drawRecord
	valid  bool
}

// draw writes regions of a frame to a surface, or with none all of its area. A failure is left in r.err.
func (r *Renderer) draw(f *scene.Frame, to *surface, regions []image.Rectangle) {
	p := r.planner.Plan(f, to.area)
	defer r.planner.Release(p)
	for i := range p.Sources { // which draws any groups, and so comes before the batch is set up
		picture, mask := pictures(&p.Sources[i])
		for _, t := range [...]*texture.Texture{picture, mask} {
			if t != nil && t.Picture() == nil {
				r.surfaceOf(t, p.Sources[i].Cell)
			}
		}
	}
	if r.err = cmp.Or(r.err, glcontext.Err()); r.err != nil {
		return
	}
	if len(regions) == 0 {
		regions = []image.Rectangle{{Max: to.area.Size()}}
	}
	r.pool.makeRoom(p.Sources)
	for i := range to.panels {
		// A pass that resumes must meet each pixel once.
		r.paint(&to.panels[i], p, plan.Disjoint(regions, to.panels[i].area))
	}
}

// paint draws a plan on the regions of one panel, in as many passes as it takes.
func (r *Renderer) paint(p *panel, pl *plan.Plan, regions []image.Rectangle) {
	if len(regions) == 0 {
		return
	}
	b := &r.batch
	b.Renderer, b.plan, b.panel, b.regions = r, pl, p, regions
	b.begun, b.opaque = false, pl.Background.A == 255 && !pl.Clears
	b.placed = slices.Grow(b.placed[:0], len(pl.Sources))[:len(pl.Sources)]
	clear(b.placed)
	b.reset()

	for draws := b.clip(); len(draws) > 0; {
		n, sprites := b.nextPass(draws)
		b.asSprites = sprites
		for _, d := range draws[:n] {
			b.add(d)
		}
		b.flush()
		draws = draws[n:]
	}
	r.err = cmp.Or(r.err, b.begin())
}

// clip returns the draws that fall within the bounds of the regions.
func (b *batch) clip() []plan.Draw {
	var area image.Rectangle
	for _, r := range b.regions {
		area = area.Union(r)
	}
	b.clipped = b.clipped[:0]
	for _, d := range b.plan.Draws {
		if part, visible := b.plan.Clip(d, area); visible {
			if part.Hides && part.Box.Rect() == area {
				b.clipped, b.opaque = b.clipped[:0], !b.plan.Clears
			}
			b.clipped = append(b.clipped, part)
		}
	}
	return b.clipped
}

// nextPass returns how many draws belong together, and whether as sprite quads.
func (b *batch) nextPass(draws []plan.Draw) (n int, sprites bool) {
	if b.pipeline == Compute {
		return len(draws), false
	}
	for start := 0; start < len(draws); {
		end := start
		for end < len(draws) && hard(&draws[end], &b.plan.Sources[draws[end].Source]) {
			end++
		}
		switch {
		case end-start < minSpriteRun && end-start < len(draws):
			start = end + 1
		case start == 0:
			return end, true
		default:
			return start, false
		}
	}
	return len(draws), false
}

func (b *batch) reset() {
	b.draws, b.quads, b.more = b.draws[:0], b.quads[:0], b.more[:0]
	b.some, b.all, b.blends = 0, everyFeature, 0
}

// add appends a draw, after flushing if the stores are full.
func (b *batch) add(d plan.Draw) {
	if len(b.quads)*drawQuads+len(b.more)+maxDrawQuads > min(b.records.limit, maxBatchQuads) {
		b.flush()
	}
	source, record := &b.plan.Sources[d.Source], b.placed[d.Source].record
	if !b.placed[d.Source].valid {
		part := source.Cell
		if all, _ := b.pool.need(source, part); all > b.pool.capacity {
			part = b.footprint(d)
			if all, _ := b.pool.need(source, part); all > b.pool.capacity {
				b.split(d)
				return
			}
		}
		record = b.place(source, part)
		b.placed[d.Source] = placed{record, part == source.Cell}
	}

	record.corner, record.end = uint32(d.Box.X0)|uint32(d.Box.Y0)<<16, uint32(d.Box.X1)|uint32(d.Box.Y1)<<16
	if d.Sampling == plan.Direct {
		offset := int32(d.V)*int32(record.strideAndOpacity) + int32(d.U)
		record.picture, record.mask = record.picture+offset, record.mask+offset
	}
	record.strideAndOpacity |= uint32(d.Opacity)<<16 | uint32(source.Blend)<<24
	record.features |= drawFeatures(&d, source)
	if d.Tint != (scene.Tint{}) {
		b.more = append(b.more, quad{pixel.Pack(d.Tint.Color())})
	}
	if record.features&isBlended != 0 {
		b.blends |= 1 << source.Blend
	}
	record.more = int32(len(b.more))
	if f := source.Fog; f != nil {
		corner := b.plan.Area.Min.Mul(int(scene.Pixel))
		b.more = appendRecord(b.more, &fogRecord{int32(f.Origin.X) - int32(corner.X), int32(f.Origin.Y) - int32(corner.Y), uint32(f.Shift), int32(b.pool.table(f))})
	} else if d.Sampling != plan.Direct {
		window := windowRecordOf(b.plan.Window(&d), source.Cell.Size())
		b.more = appendRecord(b.more, &window)
	}
	b.draws, b.quads = append(b.draws, d), append(b.quads, record)
	b.some, b.all = b.some|record.features, b.all&record.features
}

// maxBatchQuads bounds the memory of one pass, on the host and the GPU.
const maxBatchQuads = 1 << 20

// place puts a part of a source's cell in the pool.
func (b *batch) place(source *plan.Source, part image.Rectangle) drawRecord {
	if _, missing := b.pool.need(source, part); missing > b.pool.room() {
		b.flush()
		b.pool.empty()
		clear(b.placed)
	}
	// Addresses are those that texel (0, 0) of the cell would have.
	skipped := part.Min.Sub(source.Cell.Min)
	before := skipped.Y*part.Dx() + skipped.X
	picture, mask := pictures(source)
	record := drawRecord{
		picture: int32(b.pool.picture(picture, part) - before), mask: int32(b.pool.picture(mask, part) - before),
		strideAndOpacity: uint32(part.Dx()), features: sourceFeatures(source), color: pixel.Pack(source.Color),
	}
	if source.Fog != nil {
		b.pool.table(source.Fog)
	}
	if source.Keyed {
		record.color = source.PackedKey()
	}
	return record
}

// footprint returns the part of its source's pictures that a draw can read.
func (b *batch) footprint(d plan.Draw) image.Rectangle {
	cell, size := b.plan.Sources[d.Source].Cell, d.Box.Rect().Size()
	if d.Sampling == plan.Direct {
		return image.Rectangle{Max: size}.Add(cell.Min).Add(image.Pt(int(d.U), int(d.V)))
	}
	return b.plan.Window(&d).Footprint(size, cell.Size()).Add(cell.Min)
}

// split adds a draw in two halves, each of which reads fewer texels.
func (b *batch) split(d plan.Draw) {
	box := d.Box.Rect()
	first, second := halves(box, box.Dx() > box.Dy())
	for _, half := range [...]image.Rectangle{first, second} {
		part, _ := b.plan.Clip(d, half)
		b.add(part)
	}
}
