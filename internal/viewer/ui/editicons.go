package ui

// The icons for making a scene. They are numbered apart from the others.
const (
	Photo Icon = 128 + iota
	Film
	Letter
	Pane
	Fog
	Note
	Folder
	Page
	Bin
	Copy
	Grouping
	Up
	Down
	Cross
	Tick
	Frame
)

// box stands on the line that the icons share.
func box(left, top, right float64) stroke {
	const bottom = 13.5
	return stroke{1.25, false, []float64{left, top, right, top, right, bottom, left, bottom, left, top}}
}

func (i Icon) editStrokes() []stroke {
	switch i {
	case Photo:
		return []stroke{box(1.5, 2.5, 14.5), solid(3.5, 11.5, 6.5, 7.5, 8.5, 10, 10, 8.75, 12.5, 11.5, 3.5, 11.5), dot(11, 5.75, 2.5)}
	case Film:
		return []stroke{box(1.5, 2.5, 14.5), solid(6.5, 5.5, 10.5, 8, 6.5, 10.5, 6.5, 5.5)}
	case Letter:
		return []stroke{line(3, 4.5, 3, 2.75, 13, 2.75, 13, 4.5), line(8, 2.75, 8, 13.25), line(6, 13.25, 10, 13.25)}
	case Pane:
		return []stroke{box(2.5, 2.5, 13.5)}
	case Fog:
		return []stroke{line(4, 4.25, 13.5, 4.25), line(2, 8.25, 11, 8.25), line(5, 12.25, 14, 12.25)}
	case Note:
		return []stroke{line(6.25, 11.5, 6.25, 3.5, 12.75, 2.25, 12.75, 10.5), dot(4.5, 12, 4.5), dot(11, 11, 4.5)}
	case Folder:
		return []stroke{{1.25, false, []float64{1.5, 3.5, 6, 3.5, 7.5, 5.5, 14.5, 5.5, 14.5, 13.5, 1.5, 13.5, 1.5, 3.5}}}
	case Page:
		return []stroke{{1.25, false, []float64{3.5, 1.5, 9.5, 1.5, 12.5, 4.5, 12.5, 14.5, 3.5, 14.5, 3.5, 1.5}}, {1, false, []float64{6, 8.5, 10, 8.5}}, {1, false, []float64{6, 11.5, 10, 11.5}}}
	case Bin:
		return []stroke{line(2.5, 4.25, 13.5, 4.25), line(6, 4, 6.5, 2, 9.5, 2, 10, 4), line(4, 4.5, 4.75, 13.75, 11.25, 13.75, 12, 4.5)}
	case Copy:
		return []stroke{box(5.5, 5.5, 13.5), {1.25, false, []float64{2.5, 10.5, 2.5, 2.5, 10.5, 2.5}}}
	case Grouping:
		return append(Frame.editStrokes(), square(5.5, 5.5, 2), square(8.5, 8.5, 2))
	case Frame:
		return []stroke{line(2.25, 5, 2.25, 2.25, 5, 2.25), line(11, 2.25, 13.75, 2.25, 13.75, 5), line(13.75, 11, 13.75, 13.75, 11, 13.75), line(5, 13.75, 2.25, 13.75, 2.25, 11)}
	case Up:
		return []stroke{line(8, 13, 8, 3), line(4, 7, 8, 3, 12, 7)}
	case Down:
		return []stroke{line(8, 3, 8, 13), line(4, 9, 8, 13, 12, 9)}
	case Cross:
		return []stroke{line(4.5, 4.5, 11.5, 11.5), line(11.5, 4.5, 4.5, 11.5)}
	case Tick:
		return []stroke{line(3.5, 8.5, 6.5, 11.5, 12.5, 4.5)}
	}
	return nil
}
