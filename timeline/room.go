package timeline

import "image"

// A room says which parts of the canvas labels have taken, at each step.
type room struct {
	canvas image.Point
	taken  [horizon]bitmap
}

// roomCell is the side of the squares in which room is given out, in pixels.
const roomCell = 2

func cellsOf(box image.Rectangle) image.Rectangle {
	return image.Rectangle{box.Min.Div(roomCell), box.Max.Add(image.Pt(roomCell-1, roomCell-1)).Div(roomCell)}
}

func (r *room) clear() {
	for i := range r.taken {
		if r.taken[i].words == nil {
			r.taken[i] = newBitmap(cellsOf(image.Rectangle{Max: r.canvas}).Max)
		}
		clear(r.taken[i].words)
	}
}

func (r *room) isFree(box image.Rectangle, step int) bool { return r.taken[step].noneSet(cellsOf(box)) }

func (r *room) take(boxes [horizon]image.Rectangle, steps int) {
	for step, box := range boxes[:steps] {
		r.taken[step].fill(cellsOf(box), true)
	}
}

func (r *room) release(boxes [horizon]image.Rectangle, steps int) {
	for step, box := range boxes[:steps] {
		r.taken[step].fill(cellsOf(box), false)
	}
}
