package screen

import (
	"image"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// trimBlanking marks as garbage the thin dark lines that video cameras leave
// along a picture's edges, wherever there is screen just inside them.
func (s *study) trimBlanking(plate raster.Grid, k *pixel.Keyer) {
	w, h := plate.Size.X, plate.Size.Y
	for _, edge := range []struct {
		corner, along, inwards image.Point
		length, deepest        int
	}{
		{image.Pt(0, 0), image.Pt(0, 1), image.Pt(1, 0), h, w / 100}, {image.Pt(w-1, 0), image.Pt(0, 1), image.Pt(-1, 0), h, w / 100},
		{image.Pt(0, 0), image.Pt(1, 0), image.Pt(0, 1), w, h / 100}, {image.Pt(0, h-1), image.Pt(1, 0), image.Pt(0, -1), w, h / 100},
	} {
		at := func(i, depth int) image.Point { return edge.corner.Add(edge.along.Mul(i)).Add(edge.inwards.Mul(depth)) }
		against := func(p image.Point) likeness {
			return compare(k, new(channelsAt(s.frames[0], p)), new(pixel.Channels(plate.Row(p.Y)[p.X])))
		}
		corner := edge.length / 100 // where another edge's line may cross
		var bare []int
		dark := 0
		for i := range edge.length {
			if l := against(at(min(max(i, corner), edge.length-1-corner), edge.deepest)); l.tint < 64 && l.light > 190 {
				bare, dark = append(bare, i), dark+count(against(at(i, 0)).light < 190)
			}
		}
		if len(bare)*4 < edge.length || dark*3 < len(bare) {
			continue
		}
		for _, i := range bare {
			for depth := range edge.deepest {
				p := at(i, depth)
				plate.Row(p.Y)[p.X].A = 0
			}
		}
	}
}

// clearEmpty marks as garbage the screen that has nothing near it but specks.
func (s *study) clearEmpty(plate raster.Grid) {
	const radius, plain = 6, 8 // so many faint cells, or one strong one, are a subject
	k, t := s.keyer(), s.thumbs[0]
	s.survey(subjectMargin)
	usual := s.strays(900)
	marks := newGrid[int64](t.size)
	for i := range t.cells {
		// A cell along an edge may show a blanking line, which is garbage already.
		at := image.Pt((i%t.size.X*2+1)*plate.Size.X/(2*t.size.X), (i/t.size.X*2+1)*plate.Size.Y/(2*t.size.Y))
		trimmed := !t.in(i, t.unblanked()) && plate.Row(at.Y)[at.X].A == 0
		switch l := compare(k, &t.cells[i], &s.plate.cells[i]); {
		case trimmed:
		case t.ignored[i] || l.tint > 100 || l.light < 100:
			marks.cells[i] = plain
		case l.tint > max(4*usual.tint, 12) || 256-l.light > max(8*usual.light, 12):
			marks.cells[i] = 1
		}
	}
	sums, near := summed(marks), newGrid[int64](t.size)
	for y := range t.size.Y {
		sums.boxes(near.cells[y*t.size.X:][:t.size.X], y, radius)
	}
	parallel.Rows(plate.Size, func(y int) {
		row, cells := plate.Row(y), near.cells[y*t.size.Y/plate.Size.Y*t.size.X:]
		for x := range row {
			if cells[x*t.size.X/len(row)] < plain {
				row[x].A = 0
			}
		}
	})
}
