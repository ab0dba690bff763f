package timeline

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// Equator is the length of the equator on the plane of a map, as a [scene.Coord]
// counts. The plane repeats after so much to the east. Its y points south.
const Equator = 1 << 31

// A Region is a rectangle on the plane of a map.
type Region struct{ Min, Max Vec }

func (a Region) towards(b Region, share float64) Region {
	return Region{a.Min.towards(b.Min, share), a.Max.towards(b.Max, share)}
}

// A view takes the points of instances to pixels.
type view struct {
	centre Vec     // on the plane
	middle Vec     // the pixel where that lands
	scale  Vec     // pixels for each unit of the plane
	period float64 // pixels after which a map repeats; 0 if this is no map
}

func (l *playingLayer) viewAt(time float64) view {
	if len(l.Map) == 0 {
		return view{scale: Vec{1 / float64(scene.Pixel), 1 / float64(scene.Pixel)}}
	}
	shown, canvas := l.Map.At(time), vecOf(l.stage.layout)
	size := shown.Max.minus(shown.Min)
	v := view{centre: shown.Min.towards(shown.Max, 0.5), middle: canvas.times(Vec{0.5, 0.5}), scale: Vec{canvas.X / size.X, canvas.Y / size.Y}}
	v.period = exact.Mul(v.scale.X, Equator)
	return v
}

// pixels returns where a point lands: on a map, its copy that is nearest to the middle.
func (v *view) pixels(at Vec) Vec {
	at = at.minus(v.centre)
	if v.period != 0 {
		at.X -= exact.Mul(Equator, exact.Round(exact.Mul(at.X, 1.0/Equator)))
	}
	return at.times(v.scale).plus(v.middle)
}

// heading returns a course as a view that stretches the plane shows it.
func (v *view) heading(onPlane scene.Angle) scene.Angle {
	const unseen = 0.005
	if math.Abs(v.scale.X-v.scale.Y) <= exact.Mul(v.scale.X, unseen) {
		return onPlane
	}
	sin, cos := exact.SinCos(onPlane.Degrees())
	return course(exact.Mul(sin, v.scale.X), -exact.Mul(cos, v.scale.Y))
}

// copies returns the range of periods by which something from x0 to x1 can be
// shifted, and show between two other x.
func (v *view) copies(x0, x1, left, right float64) (first, last int) {
	const most = 8 // each way, for a canvas that is absurdly wide
	if v.period == 0 || x0+v.period > right && x1-v.period < left {
		return 0, 0
	}
	return int(max(math.Ceil((left-x1)/v.period), -most)), int(min(math.Floor((right-x0)/v.period), most))
}

// farPixels is beyond any canvas, and leaves room to add to in a [scene.Coord].
const farPixels = 2_000_000

// nearPoint is [Vec.point] for what may be a world away.
func (a Vec) nearPoint() scene.Point {
	return scene.Pt(min(max(a.X, -farPixels), farPixels), min(max(a.Y, -farPixels), farPixels))
}

// coveredBox returns the corner and the size, in pixels, of the part of the map
// that the layer Covers. On a map that stands still they are whole, so that edges are sharp.
func (l *playingLayer) coveredBox(v *view) (corner, size Vec) {
	size = l.Covers.Max.minus(l.Covers.Min).times(v.scale)
	corner = v.pixels(l.Covers.Min.towards(l.Covers.Max, 0.5)).minus(size.times(Vec{0.5, 0.5}))
	if l.Map.varies() {
		return corner, size
	}
	box := image.Rectangle{corner.pixels(), corner.plus(size).pixels()}
	return vecOf(box.Min), vecOf(box.Size())
}

// repeat appends a copy of each placement wherever else a map shows its place,
// as at both ends of the world. A symbol reaches so many pixels from its place.
func (v *view) repeat(placements []scene.Placement, reach float64, canvas image.Point) []scene.Placement {
	if v.period == 0 {
		return placements
	}
	for i := range placements {
		x := placements[i].At.X.Pixels()
		first, last := v.copies(x-reach, x+reach, 0, float64(canvas.X))
		for n := first; n <= last; n++ {
			if p := placements[i]; n != 0 {
				p.At.X = Vec{X: x + exact.Mul(float64(n), v.period)}.nearPoint().X
				placements = append(placements, p)
			}
		}
	}
	return placements
}
