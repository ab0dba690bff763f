//go:build cgo

package gl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/plan"
)

// minSpriteRun is the fewest hard draws for which the fragment pipeline breaks
// off a pass, copy and all, to draw them as quads.
const minSpriteRun = 16

// nextPass returns how many draws belong together, and whether as sprite quads.
// In the fragment pipeline a crowd is hard, and is a pass by itself.
func (b *batch) nextPass(draws []plan.Draw) (n int, sprites bool) {
	if b.pipeline == Compute {
		return len(draws), false
	}
	for start := 0; start < len(draws); {
		end := start
		for end < len(draws) && hard(&draws[end], &b.plan.Sources[draws[end].Source]) {
			end++
		}
		isCrowd := end < len(draws) && draws[end].Sampling == plan.Crowded
		switch {
		case isCrowd && end == 0:
			return 1, true
		case !isCrowd && end-start < minSpriteRun && end-start < len(draws):
			start = end + 1
		case start == 0:
			return end, true
		default:
			return start, false
		}
	}
	return len(draws), false
}

func (b *batch) drawSprites() error {
	if err := b.begin(); err != nil {
		return err
	}
	b.drawTo(b.panel)
	p, err := b.use(variant{entry: spriteEntry, some: b.some, all: b.all, crowd: len(b.crowds) > 0})
	if err != nil {
		return err
	}
	b.uploadRecords()
	for _, c := range b.crowds {
		b.lists.renew(len(c.placements) * placementWords)
		write(&b.lists, 0, c.placements)
		c.describe(p, 0, 0)
	}
	p.SetPoint("panelOrigin", b.panel.area.Min)
	p.SetPoint("panelSize", b.panel.area.Size())
	for r := range b.within(b.reach()) {
		b.spend(b.load.total)
		gl.Scissor(b.panel.local(r))
		gl.DrawArrays(gl.TRIANGLES, 0, int32(6*b.count))
	}
	return nil
}
