// Package paint is the small drawing kit behind the demo pictures: shapes,
// inks that fill them, and a canvas. It gives the same pixels on every
// processor, so the committed pictures can be checked against their source.
package paint

import (
	"slices"

	"example.com/glview/internal/base/exact"
)

// A Point is a position or an offset; y points down.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the offset of this length, turned clockwise from the x axis.
func Polar(length, degrees float64) Point {
	sin, cos := exact.SinCos(degrees)
	return Point{cos, sin}.Scale(length, length)
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p stretched about the origin.
func (p Point) Scale(x, y float64) Point { return Point{exact.Mul(p.X, x), exact.Mul(p.Y, y)} }

// Toward returns the point a share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point {
	return Point{exact.Lerp(p.X, q.X, t), exact.Lerp(p.Y, q.Y, t)}
}

func (p Point) dot(q Point) float64 { return exact.Mul(p.X, q.X) + exact.Mul(p.Y, q.Y) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return exact.Hypot(p.X, p.Y) }

// A Shape is a chain of points. Filling joins the last to the first.
// Methods return new shapes and leave the receiver as it was.
type Shape []Point

// Path returns the chain through the given x, y pairs.
func Path(xy ...float64) Shape { return Shape{}.Line(xy...) }

// Rect returns the rectangle between two corners.
func Rect(left, top, right, bottom float64) Shape {
	return Path(left, top, right, top, right, bottom, left, bottom)
}

// Ellipse returns an upright ellipse with radii rx and ry.
func Ellipse(centre Point, rx, ry float64) Shape {
	s := make(Shape, 72)
	for i := range s {
		s[i] = centre.Add(Polar(1, float64(5*i)).Scale(rx, ry))
	}
	return s
}

// Circle returns a circle.
func Circle(centre Point, radius float64) Shape { return Ellipse(centre, radius, radius) }

// Line continues s through the given x, y pairs.
func (s Shape) Line(xy ...float64) Shape {
	s = slices.Clip(s)
	for pair := range slices.Chunk(xy, 2) {
		s = append(s, Point{pair[0], pair[1]})
	}
	return s
}

// Curve continues s with cubic Bézier curves. Each takes three x, y pairs:
// two control points and its end.
func (s Shape) Curve(xy ...float64) Shape {
	const steps = 24
	s = slices.Clip(s)
	for c := range slices.Chunk(Path(xy...), 3) {
		start := s[len(s)-1]
		for i := 1.0; i <= steps; i++ {
			t := i / steps
			a, b, d := start.Toward(c[0], t), c[0].Toward(c[1], t), c[1].Toward(c[2], t)
			s = append(s, a.Toward(b, t).Toward(b.Toward(d, t), t))
		}
	}
	return s
}

// Back continues s along another chain, from its end to its start.
func (s Shape) Back(other Shape) Shape {
	joined := slices.Concat(s, other)
	slices.Reverse(joined[len(s):])
	return joined
}

// Down returns the area between the chain and the level y.
func (s Shape) Down(y float64) Shape { return s.Line(s[len(s)-1].X, y, s[0].X, y) }

// Level returns the y at which a chain that runs left to right passes x.
func (s Shape) Level(x float64) float64 {
	for i, p := range s[1:] {
		if before := s[i]; before.X <= x && x < p.X {
			return exact.Lerp(before.Y, p.Y, (x-before.X)/(p.X-before.X))
		}
	}
	return s[len(s)-1].Y
}

// Length returns the distance along the chain from end to end.
func (s Shape) Length() (total float64) {
	for i, p := range s[1:] {
		total += p.Sub(s[i]).Length()
	}
	return total
}

// Along returns the point that is a share of the chain's length from its start.
func (s Shape) Along(share float64) Point {
	left := exact.Mul(s.Length(), share)
	for i, p := range s[1:] {
		edge := p.Sub(s[i]).Length()
		if left < edge {
			return s[i].Toward(p, left/edge)
		}
		left -= edge
	}
	return s[len(s)-1]
}

// Move returns s shifted by an offset.
func (s Shape) Move(by Point) Shape { return s.apply(by.Add) }

// Scale returns s stretched about the origin. A negative factor mirrors.
func (s Shape) Scale(x, y float64) Shape {
	return s.apply(func(p Point) Point { return p.Scale(x, y) })
}

// Turn returns s turned clockwise about the origin.
func (s Shape) Turn(degrees float64) Shape {
	sin, cos := exact.SinCos(degrees)
	return s.apply(func(p Point) Point { return Point{p.dot(Point{cos, -sin}), p.dot(Point{sin, cos})} })
}

// Stroke returns the outline of a line along s, whose width runs from first
// to last.
func (s Shape) Stroke(first, last float64) Shape {
	left, right := make(Shape, len(s)), make(Shape, len(s))
	for i, p := range s {
		along := s[min(i+1, len(s)-1)].Sub(s[max(i-1, 0)])
		half := exact.Lerp(first, last, float64(i)/float64(len(s)-1)) / (along.Length() + along.Length())
		across := Point{-along.Y, along.X}.Scale(half, half)
		left[i], right[i] = p.Add(across), p.Sub(across)
	}
	return left.Back(right)
}

func (s Shape) apply(f func(Point) Point) Shape {
	out := make(Shape, len(s))
	for i, p := range s {
		out[i] = f(p)
	}
	return out
}
