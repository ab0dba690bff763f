package timeline

import (
	"image"

	"example.com/glview/scene"
)

// A Fit is a way to size a picture by the canvas.
type Fit uint8

// The fits.
const (
	OwnSize Fit = iota
	Cover       // fills the canvas, and keeps its proportions
	Contain     // is all inside the canvas, and keeps its proportions
	Stretch     // has the size of the canvas
)

// size is in whole pixels, so that a fitted picture has sharp edges.
func (f Fit) size(own, canvas image.Point) image.Point {
	scaled := func(length, to, from int) int { return max((length*to+from/2)/from, 1) }
	switch wider := own.X*canvas.Y > own.Y*canvas.X; {
	case f == OwnSize:
		return own
	case f == Stretch:
		return canvas
	case wider == (f == Cover):
		return image.Pt(scaled(own.X, canvas.Y, own.Y), canvas.Y)
	}
	return image.Pt(canvas.X, scaled(own.Y, canvas.X, own.X))
}

// Place returns where the layer's anchor lands.
func (l *Layer) Place(time float64) Vec {
	inset := -float64(l.Inset.At(time))
	return l.At.At(time).minus(l.Inward.At(time).times(Vec{inset, inset}))
}

// boxAt returns the layer's Width and Height, with the canvas's for one that it lacks.
func (l *playingLayer) boxAt(time float64) Vec {
	canvas := vecOf(l.stage.layout)
	return Vec{float64(l.Width.atOr(time, Number(canvas.X))), float64(l.Height.atOr(time, Number(canvas.Y)))}
}

// fitted applies the layer's Fit, Width and Height: to its size if it can, and otherwise to its scale.
func (l *playingLayer) fitted(own image.Point, scale Vec, time float64) (image.Point, Vec) {
	if l.Width.varies() || l.Height.varies() { // whole pixels would make it grow in jerks
		return own, scale.times(l.zoom(own, time))
	}
	fit, box := l.Fit, l.boxAt(time).pixels()
	switch {
	case box.X == 0 || box.Y == 0:
		return own, Vec{}
	case fit != OwnSize:
	case len(l.Width) > 0 && len(l.Height) > 0:
		fit = Stretch
	case len(l.Width) > 0:
		fit, box.Y = Cover, 0
	case len(l.Height) > 0:
		fit, box.X = Cover, 0
	}
	size := fit.size(own, box)
	if scene.CheckSize(size) != nil { // a sliver that covers the canvas
		return own, scale.times(ratio(size, own))
	}
	return size, scale
}

// zoom returns the scale that gives a layer its Width and Height.
func (l *playingLayer) zoom(own image.Point, time float64) Vec {
	box := l.boxAt(time)
	x, y := box.X/float64(own.X), box.Y/float64(own.Y)
	switch {
	case l.Fit == Cover:
		return Vec{max(x, y), max(x, y)}
	case l.Fit == Contain:
		return Vec{min(x, y), min(x, y)}
	case l.Fit == OwnSize && len(l.Height) == 0:
		return Vec{x, x}
	case l.Fit == OwnSize && len(l.Width) == 0:
		return Vec{y, y}
	}
	return Vec{x, y}
}
