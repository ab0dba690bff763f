package typeset

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/vector"

	"example.com/glview/internal/media/typeset/fonts"
)

// A vertex is in pixels. Each product is converted, so that none is fused.
type vertex struct{ x, y float32 }

func (a vertex) towards(b vertex, share float32) vertex {
	return vertex{a.x + float32(share*(b.x-a.x)), a.y + float32(share*(b.y-a.y))}
}

// An edge is one side of a polygon.
type edge struct{ from, to vertex }

// flatten turns a path into edges. The rasteriser could, but arm64 would round
// its sums differently.
func flatten(path fonts.Path, place func(image.Point) vertex) []edge {
	edges := make([]edge, 0, 4*len(path.Segments))
	var start, pen vertex
	lineTo := func(to vertex) {
		edges = append(edges, edge{pen, to})
		pen = to
	}
	for i, s := range path.Segments {
		curve := [4]vertex{pen}
		for j, p := range s.Used() {
			curve[j+1] = place(p)
		}
		if s.Degree == 0 {
			start, pen = curve[1], curve[1]
			continue
		}
		steps := stepsAlong(curve[:s.Degree+1])
		share := float32(0)
		for range steps - 1 {
			share += 1 / float32(steps)
			lineTo(pointOn(curve, s.Degree, share))
		}
		lineTo(curve[s.Degree])
		if isLast := i == len(path.Segments)-1 || path.Segments[i+1].Degree == 0; isLast && pen != start {
			lineTo(start)
		}
	}
	return edges
}

// stepsAlong returns how many lines keep within a seventh of a pixel of a curve.
func stepsAlong(curve []vertex) int {
	first, last, bend := curve[0], curve[len(curve)-1], float32(0)
	for _, control := range curve[1 : len(curve)-1] {
		x, y := first.x-float32(2*control.x)+last.x, first.y-float32(2*control.y)+last.y
		bend = max(bend, float32(x*x)+float32(y*y))
	}
	if bend < 0.333 {
		return 1
	}
	return 1 + int(math.Sqrt(math.Sqrt(3*float64(bend))))
}

// pointOn is de Casteljau's algorithm.
func pointOn(curve [4]vertex, degree int, share float32) vertex {
	for n := degree; n > 0; n-- {
		for i := range n {
			curve[i] = curve[i].towards(curve[i+1], share)
		}
	}
	return curve[0]
}

// maxTile keeps the rasteriser in its integer mode. Its other mode adds floats
// in an order that depends on the processor.
const maxTile = 512

var rasterisers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// fill returns the coverage of a polygon over an area. Unless isWhole says that
// it lies within one tile there, it may be of any size.
func fill(edges []edge, area image.Rectangle, isWhole bool) *image.Alpha {
	z, _ := rasterisers.Get().(*vector.Rasterizer)
	defer rasterisers.Put(z)
	coverage := image.NewAlpha(area)
	for y := area.Min.Y; y < area.Max.Y; y += maxTile {
		for x := area.Min.X; x < area.Max.X; x += maxTile {
			tile := image.Rect(x, y, x+maxTile, y+maxTile).Intersect(area)
			z.Reset(tile.Dx(), tile.Dy())
			z.DrawOp = draw.Src
			for _, e := range edges {
				from, to := vertex{e.from.x - float32(x), e.from.y - float32(y)}, vertex{e.to.x - float32(x), e.to.y - float32(y)}
				if isWhole {
					addEdge(z, from, to)
				} else {
					clipEdge(z, from, to)
				}
			}
			z.Draw(coverage, tile, image.Opaque, image.Point{})
		}
	}
	return coverage
}

func addEdge(z *vector.Rasterizer, from, to vertex) {
	z.MoveTo(from.x, from.y)
	z.LineTo(to.x, to.y)
}

// clipEdge adds what matters to a tile of an edge, in pieces that are too short
// for the rasteriser's rounding to build up.
func clipEdge(z *vector.Rasterizer, from, to vertex) {
	const longest = 16
	width, height := float32(z.Size().X), float32(z.Size().Y)
	switch middle := from.towards(to, 0.5); {
	case max(from.y, to.y) <= 0 || min(from.y, to.y) >= height:
	case max(from.x, to.x) <= 0 || min(from.x, to.x) >= width:
		x := min(max(from.x, 0), width)
		addEdge(z, vertex{x, min(max(from.y, 0), height)}, vertex{x, min(max(to.y, 0), height)})
	case max(to.x-from.x, from.x-to.x, to.y-from.y, from.y-to.y) <= longest || middle == from || middle == to:
		addEdge(z, from, to)
	default:
		clipEdge(z, from, middle)
		clipEdge(z, middle, to)
	}
}
