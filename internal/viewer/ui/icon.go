package ui

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// An Icon is a small drawing.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	Play
	Pause
	StepBack
	StepOn
	Previous
	Next
	Gallery
	Shown
	Hidden
	Solo
	Undo
	Redo
	Grid
	Backdrop
	Target
	Dropper
	Diamond
	HollowDiamond
	Linear
	Ease
	Hold
	Expand
	Collapse
	Sound
	Muted
	FlipAcross
	FlipUpright
	TwoWays
	Turning
	block
	lozenge
	disc // fills its square
)

const iconSide = 16

// A stroke is the ink within half a width of a path of x, y pairs, on a square
// of iconSide. A solid one has the inside of the path too.
type stroke struct {
	width float64
	solid bool
	path  []float64
}

func line(path ...float64) stroke  { return stroke{1.5, false, path} }
func solid(path ...float64) stroke { return stroke{1, true, path} }
func dot(x, y, width float64) stroke {
	return stroke{width, false, []float64{x, y, x, y}}
}

func square(x, y, side float64) stroke {
	return solid(x, y, x+side, y, x+side, y+side, x, y+side, x, y)
}

func arc(x, y, radius float64, from, to int) stroke {
	var path []float64
	for degrees := from; degrees <= to; degrees += 10 {
		sin, cos := exact.SinCos(float64(degrees))
		path = append(path, x+exact.Mul(radius, cos), y+exact.Mul(radius, sin))
	}
	return line(path...)
}

func mirrored(strokes []stroke) []stroke {
	for _, s := range strokes {
		for i := 0; i < len(s.path); i += 2 {
			s.path[i] = iconSide - s.path[i]
		}
	}
	return strokes
}

var loudspeaker = solid(1.5, 6, 4.5, 6, 8, 3, 8, 13, 4.5, 10, 1.5, 10, 1.5, 6)

func (i Icon) strokes() []stroke {
	switch i {
	case Play:
		return []stroke{solid(4.5, 2.5, 13.5, 8, 4.5, 13.5, 4.5, 2.5)}
	case Pause:
		return []stroke{{3, false, []float64{4.5, 3.5, 4.5, 12.5}}, {3, false, []float64{11.5, 3.5, 11.5, 12.5}}}
	case StepOn:
		return []stroke{solid(3.5, 4, 9.5, 8, 3.5, 12, 3.5, 4), line(12.25, 4, 12.25, 12)}
	case Next:
		return []stroke{line(6, 3.5, 10.5, 8, 6, 12.5)}
	case Undo:
		return []stroke{line(5.5, 2.5, 2.5, 5.5, 5.5, 8.5), line(2.5, 5.5, 9.5, 5.5), arc(9.5, 9.5, 4, -90, 90), line(9.5, 13.5, 6, 13.5)}
	case Sound:
		return []stroke{loudspeaker, arc(7.5, 8, 4, -40, 40), arc(7.5, 8, 7, -40, 40)}
	case Muted:
		return []stroke{loudspeaker, line(11, 6, 15, 10), line(15, 6, 11, 10)}
	case StepBack:
		return mirrored(StepOn.strokes())
	case Previous:
		return mirrored(Next.strokes())
	case Redo:
		return mirrored(Undo.strokes())
	case Gallery:
		return []stroke{square(2.5, 2.5, 4), square(9.5, 2.5, 4), square(2.5, 9.5, 4), square(9.5, 9.5, 4)}
	case Shown:
		return []stroke{arc(8, 11.75, 7.5, 210, 330), arc(8, 4.25, 7.5, 30, 150), dot(8, 8, 3.6)}
	case Hidden:
		return append(Shown.strokes()[:2], line(3, 13.5, 13, 2.5))
	case Solo:
		return []stroke{arc(8, 8, 5.25, 0, 360), dot(8, 8, 4.5)}
	case Grid:
		return []stroke{line(5.5, 2, 5.5, 14), line(10.5, 2, 10.5, 14), line(2, 5.5, 14, 5.5), line(2, 10.5, 14, 10.5)}
	case Backdrop:
		return []stroke{{1, false, square(2.5, 2.5, 11).path}, square(2.5, 2.5, 5), square(8.5, 8.5, 5)}
	case Target:
		return []stroke{arc(8, 8, 4.25, 0, 360), line(8, 1.5, 8, 5), line(8, 11, 8, 14.5), line(1.5, 8, 5, 8), line(11, 8, 14.5, 8)}
	case Dropper:
		return []stroke{line(8, 5.5, 3, 10.5, 2.5, 13.5, 5.5, 13, 10.5, 8), line(7, 4, 12, 9), {4, false, []float64{10.5, 5.5, 12.5, 3.5}}}
	case disc:
		return []stroke{dot(8, 8, iconSide)}
	}
	return append(i.timelineStrokes(), i.editStrokes()...)
}

// depth returns how far a point is inside the stroke; outside, it is negative.
func (s stroke) depth(x, y float64) float64 {
	nearest, within := float64(2*iconSide), false
	for i := 2; i < len(s.path); i += 2 {
		px, py := x-s.path[i-2], y-s.path[i-1]
		dx, dy := s.path[i]-s.path[i-2], s.path[i+1]-s.path[i-1]
		along := min(max((exact.Mul(px, dx)+exact.Mul(py, dy))/max(exact.Mul(dx, dx)+exact.Mul(dy, dy), 1e-9), 0), 1)
		nearest = min(nearest, exact.Hypot(px-exact.Mul(along, dx), py-exact.Mul(along, dy)))
		if (py < 0) != (py < dy) && px < dx*py/dy {
			within = !within
		}
	}
	return float64(s.width/2) + Pick(s.solid && within, nearest, -nearest)
}

// A shape is an icon at a size in pixels.
type shape struct {
	icon Icon
	side int
	ink  Ink
}

func (s *Screen) picture(sh shape) *scene.Picture {
	return s.shapes.Get(sh, func() (*scene.Picture, int) {
		strokes, pixel := sh.icon.strokes(), iconSide/float64(sh.side)
		p := prepare.Build(image.Pt(sh.side, sh.side), func(dst []color.NRGBA, y int) {
			coverage := make([]float64, len(strokes)+1)
			for x := range dst {
				for i, stroke := range strokes {
					coverage[i] = 0.5 + stroke.depth(exact.Mul(float64(x)+0.5, pixel), exact.Mul(float64(y)+0.5, pixel))/pixel
				}
				dst[x] = sh.ink.NRGBA()
				dst[x].A = uint8(exact.Round(exact.Mul(min(slices.Max(coverage), 1), float64(dst[x].A))))
			}
		})
		return p, p.Bytes()
	})
}
