package texture

import (
	"encoding/binary"
	"image"
	"slices"
)

// sparseness is about how many times less of a tile a pass with a [Slot.Where] makes.
const sparseness = 16

// Where returns the index of the pass's [Slot.Where], or -1.
func (p *Pass) Where() int { return slices.IndexFunc(p.Slots, func(s Slot) bool { return s.Where }) }

// Lead returns how far before the result's first texel the marks of a [Slot.Where] begin.
func (in *Input) Lead() image.Point { return image.Pt(in.Beyond.X*in.Of.X, in.Beyond.Y*in.Of.Y).Div(2) }

// pushWanted adds to w.rects those of part in which a pass is needed.
func (w *worker) pushWanted(t *Texture, part image.Rectangle) {
	where := t.Pass.Where()
	if where < 0 {
		w.rects = append(w.rects, part)
		return
	}
	in := &t.Inputs[where]
	lead := in.Lead()
	area := image.Rectangle{Min: in.Centre(part.Min.Add(lead)), Max: in.Centre(part.Max.Add(lead).Sub(image.Pt(1, 1))).Add(image.Pt(1, 1))}
	marks := w.input(in.Texture, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := marks.rows.From(area.Min.X-marks.area.Min.X, 0).Bytes(y-marks.area.Min.Y, area.Dx())
		for start, end := nextRun(row, 0); start < end; start, end = nextRun(row, end) {
			run := image.Rect((area.Min.X+start)*in.Of.X, y*in.Of.Y, (area.Min.X+end)*in.Of.X, (y+1)*in.Of.Y)
			w.rects = append(w.rects, run.Sub(lead).Intersect(part))
		}
	}
}

// nextRun returns the next stretch of marks that are not 0. It is empty if there is none.
func nextRun(marks []byte, from int) (start, end int) {
	start = from
	for start+8 <= len(marks) && binary.NativeEndian.Uint64(marks[start:]) == 0 {
		start += 8
	}
	for start < len(marks) && marks[start] == 0 {
		start++
	}
	end = start
	for end < len(marks) && marks[end] != 0 {
		end++
	}
	return start, end
}
