package paint

import (
	"math/rand/v2"

	"example.com/glview/internal/base/exact"
)

// Dice make repeatable random choices.
type Dice struct{ source *rand.Rand }

// NewDice returns dice whose throws depend on the seed alone.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 0))} }

// Between returns a number from low to high.
func (d Dice) Between(low, high float64) float64 {
	return exact.Lerp(low, high, float64(d.source.Uint32())/(1<<32-1))
}

// Near returns a point of the ellipse with radii rx and ry.
func (d Dice) Near(centre Point, rx, ry float64) Point {
	return centre.Add(Polar(max(d.Between(0, 1), d.Between(0, 1)), d.Between(0, 360)).Scale(rx, ry))
}

// Pick returns one of the colours.
func (d Dice) Pick(colours ...Color) Color { return colours[d.source.IntN(len(colours))] }

// Roughen splits every edge of s in two, several times over, and moves each
// new point aside by up to a share of its edge's length. It makes rock.
func (d Dice) Roughen(s Shape, share float64, times int) Shape {
	for range times {
		rough := Shape{s[0]}
		for i, p := range s[1:] {
			edge, by := p.Sub(s[i]), d.Between(-share, share)
			middle := s[i].Toward(p, d.Between(0.35, 0.65))
			rough = append(rough, middle.Add(Point{-edge.Y, edge.X}.Scale(by, by)), p)
		}
		s = rough
	}
	return s
}
