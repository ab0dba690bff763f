package scene

import "image"

// CropBetween is [Picture.Crop] for corners that may lie within pixels, and must
// lie within p. It keeps all the pixels that the area touches. Where a layer
// reduces the result to a smaller size, only the area itself counts.
func (p *Picture) CropBetween(topLeft, bottomRight Point) *Picture {
	floor := func(c Coord) int { return int(c / Pixel) }
	ceiling := func(c Coord) int { return floor(c + Pixel - 1) }
	part := p.Crop(image.Rect(floor(topLeft.X), floor(topLeft.Y), ceiling(bottomRight.X), ceiling(bottomRight.Y)))
	part.before = Point{topLeft.X % Pixel, topLeft.Y % Pixel}
	part.after = Point{-bottomRight.X & (Pixel - 1), -bottomRight.Y & (Pixel - 1)}
	return part
}

// Spare returns how much of its first and its last pixels lies outside the area
// that [Picture.CropBetween] was given. For any other picture that is nothing.
func (p *Picture) Spare() (before, after Point) { return p.before, p.after }
