package scene

import "image"

// A Sheet is a grid of equal cells within a picture, counted across and then
// down from 0. The zero value has the whole picture as its only cell.
type Sheet struct {
	Cell    image.Point // the size of one cell
	Margin  int         // pixels before the first row and column
	Spacing int         // pixels between cells
}

// Grid returns how many whole cells fit across and down a picture of this size.
func (s Sheet) Grid(picture image.Point) (columns, rows int) {
	if s.Cell == (image.Point{}) {
		return 1, 1
	}
	fit := func(length, cell int) int { return max(length-s.Margin+s.Spacing, 0) / (cell + s.Spacing) }
	return fit(picture.X, s.Cell.X), fit(picture.Y, s.Cell.Y)
}

// Count returns the number of cells in a picture of this size.
func (s Sheet) Count(picture image.Point) int {
	columns, rows := s.Grid(picture)
	return columns * rows
}

// Rect returns where cell n lies in a picture of this size.
func (s Sheet) Rect(picture image.Point, n int) image.Rectangle {
	if s.Cell == (image.Point{}) {
		return image.Rectangle{Max: picture}
	}
	columns, _ := s.Grid(picture)
	corner := image.Pt(s.Margin+n%columns*(s.Cell.X+s.Spacing), s.Margin+n/columns*(s.Cell.Y+s.Spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(s.Cell)}
}
