package plan

import "image"

// Disjoint returns rectangles that do not overlap, and together cover the
// parts of regions that lie within area.
func Disjoint(regions []image.Rectangle, area image.Rectangle) []image.Rectangle {
	var parts []image.Rectangle
	var add func(r image.Rectangle, from, to int)
	// add appends what is left of r when parts[from:to] are taken out.
	add = func(r image.Rectangle, from, to int) {
		if r.Empty() {
			return
		}
		for i := from; i < to; i++ {
			if hole := r.Intersect(parts[i]); !hole.Empty() {
				add(image.Rect(r.Min.X, r.Min.Y, r.Max.X, hole.Min.Y), i+1, to)
				add(image.Rect(r.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), i+1, to)
				add(image.Rect(hole.Max.X, hole.Min.Y, r.Max.X, hole.Max.Y), i+1, to)
				add(image.Rect(r.Min.X, hole.Max.Y, r.Max.X, r.Max.Y), i+1, to)
				return
			}
		}
		parts = append(parts, r)
	}
	for _, r := range regions {
		add(r.Intersect(area), 0, len(parts))
	}
	return parts
}
