//go:build cgo

package gl

import (
	"image"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/plan"
)

const (
	sortGroup    = 64  // invocations in a work group
	drawsPerQuad = 128 // of a mask
)

func sortLayout() string {
	return glsl.Define("SORT_GROUP", sortGroup) + glsl.Define("RECORDS_BINDING", recordsBinding) + glsl.Define("LISTS_BINDING", listsBinding) +
		glsl.Define("PLACEMENTS_BINDING", placementsBinding) + glsl.Define("MASKS_BINDING", masksBinding)
}

func groups(invocations, perGroup int) uint32 { return uint32((invocations + perGroup - 1) / perGroup) }

// sortsOnDevice reports whether the batch has enough draws to be worth two more dispatches.
func (b *batch) sortsOnDevice() bool {
	return b.pipeline == Compute && (len(b.crowds) > 0 || b.count >= b.tuning.Crowd)
}

// sortOnDevice lists the draws of each tile, as sort.glsl explains. Nothing comes back to the host.
func (b *batch) sortOnDevice(area image.Rectangle) (plan.Tiling, error) {
	tiling, words := b.deviceTiling(area)
	columns, rows := tiling.Size()
	maskQuads := groups(b.count, drawsPerQuad)
	b.buffers[masksBinding].renew(masksBinding, (columns+rows)*int(maskQuads)*drawsPerQuad/8)
	b.buffers[listsBinding].renew(listsBinding, 4*words)
	for _, step := range [...]struct {
		entry        entry
		across, down uint32
	}{{maskEntry, groups(columns+rows, sortGroup), maskQuads}, {listEntry, uint32(columns), uint32(rows)}} {
		p, err := b.use(variant{entry: step.entry})
		if err != nil {
			return tiling, err
		}
		p.setTiling(tiling)
		p.SetInt("count", b.count)
		p.SetInt("maskQuads", int(maskQuads))
		gl.DispatchCompute(step.across, step.down, 1)
		gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
	}
	return tiling, nil
}

// deviceTiling returns the finest tiling that is worth having, and the most
// words that its lists can take. Every tile looks at a bit for every draw, so
// tiles must be few.
func (b *batch) deviceTiling(area image.Rectangle) (plan.Tiling, int) {
	const leastTile, maxTiles, maxWords = 16, 1 << 14, 1 << 22
	for shift := uint(bits.Len(uint(max(b.tuning.Tile, leastTile))) - 1); ; shift++ {
		tiling := plan.Tiling{Area: area, ShiftX: shift, ShiftY: shift}
		columns, rows := tiling.Size()
		words := 2*columns*rows + 1
		for i := range b.draws {
			x0, y0, x1, y1 := tiling.Touched(b.draws[i].Box)
			words += (x1 - x0 + 1) * (y1 - y0 + 1)
		}
		for _, c := range b.crowds {
			words += len(c.placements) * min(c.Size.X>>shift+2, columns) * min(c.Size.Y>>shift+2, rows)
		}
		if columns*rows <= maxTiles && words <= maxWords {
			return tiling, words
		}
	}
}
