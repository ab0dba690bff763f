package timeline

import (
	"cmp"
	"image"
	"math"
)

// PictureSize returns the size that the Picture is placed by, or zero if there is none.
func (s *Still) PictureSize() image.Point {
	if s.Picture == nil {
		return image.Point{}
	}
	return cmp.Or(s.FullSize, s.Picture.Size())
}

// LargestSize returns the most that the layer's picture measures on a canvas, each
// way, before it is turned. It leaves out what instances and maps do.
func (l *Layer) LargestSize(canvas image.Point) Vec {
	var size, scale Vec // which may be at their extremes at different times
	for _, time := range l.sampleTimes() {
		fitted, zoom := newPlayingLayer(l, stageOf(canvas)).fitted(l.PictureSize(), Vec{1, 1}, time)
		size = widest(size, vecOf(fitted).times(zoom))
		scale = widest(scale, l.Scale.atOr(time, Vec{1, 1}))
	}
	return size.times(scale)
}

func widest(a, b Vec) Vec { return Vec{max(a.X, math.Abs(b.X)), max(a.Y, math.Abs(b.Y))} }
