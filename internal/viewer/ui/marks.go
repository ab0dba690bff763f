package ui

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A Mark is a small white shape with a rim, which shows on any picture.
type Mark uint8

// The marks.
const (
	SquareHandle Mark = iota
	RoundHandle
	DiamondHandle
)

// Marks paints one on each of some positions.
func (s *Screen) Marks(positions []Point, mark Mark, rim Ink) {
	icon := [...]Icon{SquareHandle: block, RoundHandle: disc, DiamondHandle: lozenge}[mark]
	line := max(s.px(1), 1)
	inner := line + 2*s.px(Pick(mark == SquareHandle, 2, 3)) // centred on a line of that width
	for i, ink := range []Ink{0x00000080, rim, 0xffffffff} {
		side := inner + 2*line*(2-i)
		placements := []scene.Placement{}
		for _, p := range positions {
			if exact.Hypot(p.X, p.Y) < scene.MaxSide { // zoomed in, one can be further off than a frame allows
				placements = append(placements, placed(image.Pt(int(exact.Round(p.X))-side/2, int(exact.Round(p.Y))-side/2))...)
			}
		}
		s.add(scene.Layer{Picture: s.picture(shape{icon, side, ink}), Placements: placements})
	}
}

// CursorImage draws an icon for the pointer, turned by some degrees: white, with a dark edge.
// Its hot spot is in the middle.
func CursorImage(icon Icon, degrees, scale float64) *image.NRGBA {
	const points, edge = 24, 1.1
	side := int(exact.Round(exact.Mul(points, scale)))
	img, grid := raster.New(image.Pt(side, side))
	sin, cos := exact.SinCos(degrees)
	strokes, pixel := icon.strokes(), (iconSide+2*edge+1)/float64(side)
	level := func(depth float64) uint8 { return uint8(exact.Round(exact.Mul(min(max(0.5+depth/pixel, 0), 1), 255))) }
	for y := range side {
		for x := range side {
			dx, dy := exact.Mul(float64(2*x+1-side), pixel)/2, exact.Mul(float64(2*y+1-side), pixel)/2
			depth := -float64(iconSide)
			for _, s := range strokes {
				depth = max(depth, s.depth(iconSide/2+exact.Mul(dx, cos)+exact.Mul(dy, sin), iconSide/2+exact.Mul(dy, cos)-exact.Mul(dx, sin)))
			}
			grid.Row(y)[x] = color.NRGBA{R: level(depth), G: level(depth), B: level(depth), A: level(depth + edge)}
		}
	}
	return img
}

func (i Icon) canvasStrokes() []stroke {
	switch i {
	case FlipAcross:
		return []stroke{solid(6, 3.5, 6, 12.5, 1.5, 12.5, 6, 3.5), {1, false, []float64{10, 3.5, 10, 12.5, 14.5, 12.5, 10, 3.5}}}
	case FlipUpright:
		return []stroke{solid(3.5, 6, 12.5, 6, 12.5, 1.5, 3.5, 6), {1, false, []float64{3.5, 10, 12.5, 10, 12.5, 14.5, 3.5, 10}}}
	case TwoWays:
		return []stroke{line(3, 8, 13, 8), solid(1, 8, 4.2, 5.4, 4.2, 10.6, 1, 8), solid(15, 8, 11.8, 5.4, 11.8, 10.6, 15, 8)}
	case Turning:
		return []stroke{arc(8, 8.5, 5, 20, 300), solid(13.6, 6.6, 12.6, 2.4, 9.4, 5.8, 13.6, 6.6)}
	case block:
		return []stroke{square(0, 0, iconSide)}
	case lozenge:
		return []stroke{solid(8, 0.5, 15.5, 8, 8, 15.5, 0.5, 8, 8, 0.5)}
	}
	return nil
}
