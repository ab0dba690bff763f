//go:build cgo

package gl

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A batch gathers the draws of one pass over a panel.
type batch struct {
	*Renderer
	plan    *plan.Plan
	panel   *panel
	regions []image.Rectangle
	bounds  image.Rectangle // of the regions

	start    start
	backdrop image.Point // see start.glsl
	opaque   bool        // the canvas is known to be

	asSprites  bool
	draws      []plan.Draw // but for crowds
	quads      []drawRecord
	more       []quad
	crowds     []crowd
	crowdQuads int // that the device adds to more
	count      int // of draws, with each of the crowds'
	hard       int // of those
	some, all  features
	blends     blendSet
	load       load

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
	p := r.planFrame(f, to.area)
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
	b.start, b.opaque = fromBackground, pl.Background.A == 255 && !pl.Clears
	b.placed = slices.Grow(b.placed[:0], len(pl.Sources))[:len(pl.Sources)]
	clear(b.placed)
	b.reset()

	for draws := b.takeBackdrop(b.clip()); len(draws) > 0; {
		n, sprites := b.nextPass(draws)
		b.asSprites = sprites
		for _, d := range draws[:n] {
			if d.Sampling == plan.Crowded {
				b.addCrowd(d)
			} else {
				b.add(d)
			}
		}
		b.flush()
		draws = draws[n:]
	}
	r.err = cmp.Or(r.err, b.begin())
}

// clip returns the draws that fall within the bounds of the regions.
func (b *batch) clip() []plan.Draw {
	b.bounds, b.clipped = image.Rectangle{}, b.clipped[:0]
	for _, r := range b.regions {
		b.bounds = b.bounds.Union(r)
	}
	if b.bounds.Size() == b.plan.Area.Size() { // the planner has seen to it
		draws := b.plan.Draws
		b.opaque = b.opaque || len(draws) > 0 && b.hidesAll(&draws[0]) && !b.plan.Clears
		return draws
	}
	for _, d := range b.plan.Draws {
		if part, visible := b.plan.Clip(d, b.bounds); visible {
			if b.hidesAll(&part) {
				b.clipped, b.opaque = b.clipped[:0], !b.plan.Clears
			}
			b.clipped = append(b.clipped, part)
		}
	}
	return b.clipped
}

func (b *batch) hidesAll(d *plan.Draw) bool { return d.Hides && d.Box.Rect() == b.bounds }

func (b *batch) reset() {
	clear(b.crowds) // lets go of their placements
	b.draws, b.quads, b.more, b.crowds = b.draws[:0], b.quads[:0], b.more[:0], b.crowds[:0]
	b.count, b.hard, b.crowdQuads, b.load = 0, 0, 0, load{}
	b.some, b.all, b.blends = 0, everyFeature, 0
}

// batchQuads bounds the memory of one pass, on the host and the GPU.
func (r *Renderer) batchQuads() int { return min(r.records.limit, 1<<20) }

// room returns how many more draws of a kind the batch can take, besides some
// quads that they share. A few always fit its load, since bands can divide that.
func (b *batch) room(shared, quads int, each load) int {
	free := b.batchQuads() - b.count*drawQuads - len(b.more) - b.crowdQuads - shared
	return min(free/quads, max((b.limits.SamplesPerRun-b.load.total)/each.total, maxStack-b.count))
}

// include notes what so many more draws need of the program.
func (b *batch) include(f features, blend scene.Blend, draws int) {
	b.some, b.all, b.count = b.some|f, b.all&f, b.count+draws
	if f&isBlended != 0 {
		b.blends |= 1 << blend
	}
	if f&isHard != 0 {
		b.hard += draws
	}
}

// sourceRecord puts a source in the pool, or failing that the part of it that d
// reads, and returns its share of a record. That too may not fit.
func (b *batch) sourceRecord(index uint32, d plan.Draw) (record drawRecord, fits bool) {
	if p := &b.placed[index]; p.valid {
		return p.record, true
	}
	source := &b.plan.Sources[index]
	part := source.Cell
	if all, _ := b.pool.need(source, part); all > b.pool.capacity {
		part = b.footprint(d)
		if all, _ := b.pool.need(source, part); all > b.pool.capacity {
			return record, false
		}
	}
	record = b.place(source, part)
	b.placed[index] = placed{record, part == source.Cell}
	return record, true
}

// add appends a draw, after flushing if the batch is full.
func (b *batch) add(d plan.Draw) {
	source := &b.plan.Sources[d.Source]
	own := drawFeatures(&d, source)
	each := loadOf(own|isBlended.when(source.Blend > scene.Xor), d.Box.Rect().Size())
	if b.room(0, maxDrawQuads, each) < 1 {
		b.flush()
	}
	record, fits := b.sourceRecord(d.Source, d)
	if !fits {
		b.split(d)
		return
	}

	if d.Sampling == plan.Direct && source.Alpha != scene.Opaque && source.Picture != nil {
		origin := image.Pt(int(d.Box.X0)-int(d.U), int(d.Box.Y0)-int(d.V))
		if d, fits = b.plan.Clip(d, record.box().Rect().Add(origin)); !fits {
			return
		}
	}
	record.setBox(d.Box)
	if d.Sampling == plan.Direct {
		offset := int32(d.V)*int32(uint16(record.strideAndOpacity)) + int32(d.U)
		record.picture, record.mask = record.picture+offset, record.mask+offset
	}
	record.strideAndOpacity |= uint32(d.Opacity) << 16
	record.features |= own
	if d.Tint != (scene.Tint{}) {
		b.more = append(b.more, quad{pixel.Pack(d.Tint.Color())})
	}
	record.more = int32(len(b.more))
	if f := source.Fog; f != nil {
		corner := b.plan.Area.Min.Mul(int(scene.Pixel))
		table, steep := b.pool.table(f)
		record.features |= isSteep.when(steep)
		b.more = appendRecord(b.more, &fogRecord{int32(f.Origin.X) - int32(corner.X), int32(f.Origin.Y) - int32(corner.Y), uint32(f.Shift), int32(table)})
	} else if d.Sampling != plan.Direct {
		window := windowRecordOf(b.plan.Window(&d), source.Cell.Size())
		b.more = appendRecord(b.more, &window)
	}
	b.draws, b.quads = append(b.draws, d), append(b.quads, record)
	b.include(record.features, source.Blend, 1)
	b.load.add(each, 1)
}

// place puts a part of a source's cell in the pool. The record's box is what shows of the cell.
func (b *batch) place(source *plan.Source, part image.Rectangle) drawRecord {
	if _, missing := b.pool.need(source, part); missing > b.pool.room() {
		b.flush()
		if b.start == fromBackdrop {
			b.err = cmp.Or(b.err, b.begin())
		}
		gl.Flush() // or Zink would overwrite the pool ahead of those draws
		b.pool.empty()
		clear(b.placed)
	}
	// Addresses are those that texel (0, 0) of the cell would have.
	skipped := part.Min.Sub(source.Cell.Min)
	before := skipped.Y*part.Dx() + skipped.X
	picture, mask := pictures(source)
	record := drawRecord{
		picture: int32(b.pool.picture(picture, part) - before), mask: int32(b.pool.picture(mask, part) - before),
		strideAndOpacity: uint32(part.Dx()) | uint32(source.Blend)<<24, features: sourceFeatures(source), color: pixel.Pack(source.Color),
	}
	record.setBox(plan.BoxOf(b.pool.visible(source)))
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
