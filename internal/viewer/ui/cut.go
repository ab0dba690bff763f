package ui

import "image"

// An Area is space yet to be laid out. Each cut takes a strip off one side and
// returns it; a strip is never larger than what was left.
type Area struct{ image.Rectangle }

// Top cuts a strip off the top.
func (a *Area) Top(height int) Area {
	strip := *a
	a.Min.Y = min(a.Min.Y+height, a.Max.Y)
	strip.Max.Y = a.Min.Y
	return strip
}

// Bottom cuts a strip off the bottom.
func (a *Area) Bottom(height int) Area {
	strip := *a
	a.Max.Y = max(a.Max.Y-height, a.Min.Y)
	strip.Min.Y = a.Max.Y
	return strip
}

// Left cuts a strip off the left.
func (a *Area) Left(width int) Area {
	strip := *a
	a.Min.X = min(a.Min.X+width, a.Max.X)
	strip.Max.X = a.Min.X
	return strip
}

// Right cuts a strip off the right.
func (a *Area) Right(width int) Area {
	strip := *a
	a.Max.X = max(a.Max.X-width, a.Min.X)
	strip.Min.X = a.Max.X
	return strip
}

// Pad returns a less x at the left and right, and y at the top and bottom.
func (a Area) Pad(x, y int) Area {
	a.Left(x)
	a.Right(x)
	a.Top(y)
	a.Bottom(y)
	return a
}

// Centre returns an area of this size about a's centre.
func (a Area) Centre(width, height int) Area {
	return Box(a.Min.X+(a.Dx()-width)/2, a.Min.Y+(a.Dy()-height)/2, width, height)
}

// Box returns the area with this corner and size.
func Box(x, y, width, height int) Area { return Area{image.Rect(x, y, x+width, y+height)} }
