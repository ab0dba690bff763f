package texture

import (
	"encoding/binary"
	"image"
	"slices"
)

// Where returns the index of the pass's [Slot.Where], or -1.
func (p *Pass) Where() int { return slices.IndexFunc(p.Slots, func(s Slot) bool { return s.Where }) }

// pushWanted adds to w.rects those of part in which a pass is needed.
func (w *worker) pushWanted(t *Texture, part image.Rectangle) {
	where := t.Pass.Where()
	if where < 0 {
		w.rects = append(w.rects, part)
		return
	}
	in := &t.Inputs[where]
	area := in.Reach(part)
	marks := w.input(in.Texture, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := marks.rows.From(area.Min.X-marks.area.Min.X, 0).Bytes(y-marks.area.Min.Y, area.Dx())
		for start, end := nextRun(row, 0); start < end; start, end = nextRun(row, end) {
			run := image.Rect((area.Min.X+start)*in.Of.X, y*in.Of.Y, (area.Min.X+end)*in.Of.X, (y+1)*in.Of.Y)
			w.rects = append(w.rects, run.Intersect(part))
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
