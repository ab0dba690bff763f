//go:build cgo

package gl

import (
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

const placementWords = int(unsafe.Sizeof(scene.Placement{}) / 4)

func placementLayout() string {
	var p scene.Placement
	return glsl.Define("PLACEMENT_WORDS", placementWords) + glsl.Define("AT_WORD", unsafe.Offsetof(p.At)/4) +
		glsl.Define("CELL_WORD", unsafe.Offsetof(p.Cell)/4) + glsl.Define("FADE_WORD", unsafe.Offsetof(p.Fade)/4)
}

// planFrame leaves crowds for the device to place. A fragment pipeline can do
// that only in a vertex shader, and so only for sprites that need no blending.
func (r *Renderer) planFrame(f *scene.Frame, area image.Rectangle) *plan.Plan {
	rule := plan.CrowdRule{Least: r.tuning.Crowd, MaxCells: r.batchQuads() / (4 * drawQuads), HardOnly: r.pipeline != Compute}
	p := r.planner.PlanCrowds(f, area, rule)
	if len(p.Crowds) == 0 || r.pool.canHold(p.Sources) {
		return p
	}
	r.planner.Release(p) // only the host can cut up draws to suit the pool
	return r.planner.Plan(f, area)
}

// A crowd is those of a plan's crowd's placements that are in one batch.
type crowd struct {
	*plan.Crowd
	draw       plan.Draw
	placements []scene.Placement
	features   features

	after         int // so many of the host's records come before it
	cells, window int // where their records are in the batch's more
}

func crowdFeatures(c *plan.Crowd, s *plan.Source) features {
	f := isLinear.when(c.Window != nil) | isFaded.when(c.Faded) | isTinted.when(c.Tinted)
	return f | isHard.when(f == 0 && s.Hard()) | sourceFeatures(s)
}

// moreQuads is what each placement takes besides its draw record.
func (c *crowd) moreQuads() (quads int) {
	if c.Tinted {
		quads++
	}
	if c.Window != nil {
		quads += windowQuads
	}
	return quads
}

// addCrowd appends a crowd, in as many passes as it takes.
func (b *batch) addCrowd(d plan.Draw) {
	c := crowd{Crowd: b.plan.Crowd(&d), draw: d}
	c.features = crowdFeatures(c.Crowd, &b.plan.Sources[d.Source])
	each := loadOf(c.features, c.Size)
	for rest := c.Placements; len(rest) > 0; {
		n := min(len(rest), b.room(len(c.Cells)*drawQuads+windowQuads, drawQuads+c.moreQuads(), each))
		if b.asSprites {
			n = min(n, b.lists.limit/placementWords)
		}
		if n > 0 {
			c.placements, rest = rest[:n], rest[n:]
			b.appendCrowd(c)
			b.load.add(each, n)
		}
		if len(rest) > 0 {
			b.flush()
		}
	}
}

func (b *batch) appendCrowd(c crowd) {
	c.after, c.cells = len(b.quads), len(b.more)
	for _, index := range c.Cells {
		source := &b.plan.Sources[index]
		record, _ := b.sourceRecord(index, plan.Draw{})
		record.features = crowdFeatures(c.Crowd, source)
		b.more = appendRecord(b.more, &record)
		b.include(record.features, source.Blend, 0)
	}
	if c.window = len(b.more); c.Window != nil {
		b.more = appendRecord(b.more, new(windowRecordOf(c.Window, c.Size)))
	}
	b.include(c.features, b.plan.Sources[c.draw.Source].Blend, len(c.placements))
	b.crowds, b.crowdQuads = append(b.crowds, c), b.crowdQuads+len(c.placements)*c.moreQuads()
}

// describe sets the uniforms of place.glsl.
func (c *crowd) describe(p *program, firstWord, moreAt int) {
	p.SetInt("firstWord", firstWord)
	p.SetInt("firstCell", moreAt+c.cells)
	p.SetPoint("crowdCorner", c.Corner)
	p.setRect("crowdBox", c.draw.Box.Rect())
	shade := c.draw.Tint.Color()
	shade.A = c.draw.Opacity
	gl.Uniform1ui(p.Uniform("crowdShade"), pixel.Pack(shade))
}

// placeOnDevice fills the records buffer: with the host's records, and between
// them with those that the device makes for the crowds.
func (b *batch) placeOnDevice() error {
	records, placements := &b.buffers[recordsBinding], &b.buffers[placementsBinding]
	moreAt, quadBytes := b.count*drawQuads, int(unsafe.Sizeof(quad{}))
	records.renew(recordsBinding, quadBytes*(moreAt+len(b.more)+b.crowdQuads))
	firstDraws, placed, written := make([]int, len(b.crowds)), 0, 0
	for i, c := range append(slices.Clip(b.crowds), crowd{after: len(b.quads)}) {
		b.traffic += upload(quadBytes*drawQuads*(written+placed), b.quads[written:c.after])
		if i < len(b.crowds) {
			firstDraws[i] = c.after + placed
		}
		written, placed = c.after, placed+len(c.placements)
	}
	b.traffic += upload(quadBytes*moreAt, b.more)
	if len(b.crowds) == 0 {
		return nil
	}

	placements.renew(placementsBinding, 4*placementWords*placed)
	for i, c := range b.crowds {
		b.traffic += upload(4*placementWords*(firstDraws[i]-c.after), c.placements)
	}
	p, err := b.use(variant{entry: placeEntry})
	if err != nil {
		return err
	}
	firstMore := moreAt + len(b.more)
	for i, c := range b.crowds {
		c.describe(p, placementWords*(firstDraws[i]-c.after), moreAt)
		p.SetInt("count", len(c.placements))
		p.SetInt("firstDraw", firstDraws[i])
		p.SetInt("firstMore", firstMore)
		p.SetInt("moreQuads", c.moreQuads())
		p.SetInt("crowdWindow", moreAt+c.window)
		gl.DispatchCompute(groups(len(c.placements), sortGroup), 1, 1)
		firstMore += len(c.placements) * c.moreQuads()
	}
	gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
	return nil
}
