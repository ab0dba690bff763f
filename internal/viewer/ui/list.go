package ui

import "example.com/glview/internal/base/exact"

// A List shows as many rows as fit, and remembers how far it has scrolled.
type List struct{ first float64 }

// Reveal scrolls a list that has room for so many rows until one is in sight.
func (l *List) Reveal(row, room int) { l.first = min(max(l.first, float64(row-room+1)), float64(row)) }

// First returns the top row that is in sight.
func (l *List) First() int { return int(l.first) }

// List calls draw for each row that is in sight.
func (s *Screen) List(a Area, l *List, count, height int, draw func(i int, row Area)) {
	s.UnevenList(a, l, count, func(int) int { return height }, draw)
}

// UnevenList is [Screen.List] for rows that differ in height.
func (s *Screen) UnevenList(a Area, l *List, count int, height func(i int) int, draw func(i int, row Area)) {
	last := count // the top row, when the list is at its end
	for room := a.Dy(); last > 0 && height(last-1) <= room; last-- {
		room -= height(last - 1)
	}
	l.first = max(min(l.first, float64(last)), 0)
	s.Region(Region{Rect: a, Scroll: func(notches float64) { l.first -= exact.Mul(notches, Pick(count > 100, 3.0, 1)) }})
	rows := a
	for i := l.First(); i < count && height(i) <= rows.Dy(); i++ {
		draw(i, rows.Top(height(i)))
	}
	if last > 0 && last < count {
		s.scrollBar(a.Right(8), l, last, count)
	}
}

func (s *Screen) scrollBar(a Area, l *List, last, count int) {
	length := min(max(a.Dy()*(count-last)/count, 16), a.Dy())
	run := s.Pixels(a.Pad(0, length/2))
	drag := func(p Point) {
		l.first = exact.Round(exact.Mul(p.Y-float64(run.Min.Y), float64(last)) / float64(max(run.Dy(), 1)))
	}
	hot := s.Region(Region{Rect: a, Grip: Pushed, Press: drag, Drag: drag})
	s.Round(Box(a.Max.X-5, a.Min.Y+(a.Dy()-length)*l.First()/last, 3, length), 1, Pick(hot, Bright, Faint))
}
