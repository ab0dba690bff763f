package paint

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

const (
	// tile is the largest size at which package vector adds up coverage in
	// fixed point. Its floating-point sums differ between processors.
	tile = 512
	// longestEdge keeps that fixed-point arithmetic from drifting.
	longestEdge = 16
)

// coverage returns how much of each pixel within the limit lies in s.
func coverage(s Shape, limit image.Rectangle) *image.Alpha {
	var box image.Rectangle
	for _, p := range s {
		x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	box = box.Intersect(limit)
	mask := image.NewAlpha(box)
	for y := box.Min.Y; y < box.Max.Y; y += tile {
		for x := box.Min.X; x < box.Max.X; x += tile {
			part := image.Rect(x, y, x+tile, y+tile).Intersect(box)
			covered := rasterize(s.Move(Point{float64(-x), float64(-y)}), part.Size())
			draw.Draw(mask, part, covered, image.Point{}, draw.Src)
		}
	}
	return mask
}

func rasterize(s Shape, size image.Point) *image.Alpha {
	pen := vector.NewRasterizer(size.X, size.Y)
	from := s[len(s)-1]
	pen.MoveTo(float32(from.X), float32(from.Y))
	for _, to := range s {
		pieces := math.Ceil(to.Sub(from).Length() / longestEdge)
		for i := 1.0; i <= pieces; i++ {
			p := from.Toward(to, i/pieces)
			pen.LineTo(float32(p.X), float32(p.Y))
		}
		from = to
	}
	pen.ClosePath()
	covered := image.NewAlpha(pen.Bounds())
	pen.Draw(covered, covered.Rect, image.Opaque, image.Point{})
	return covered
}
