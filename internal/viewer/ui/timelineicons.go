package ui

func (i Icon) timelineStrokes() []stroke {
	switch i {
	case Diamond:
		return []stroke{solid(7.5, 3, 12.5, 8, 7.5, 13, 2.5, 8, 7.5, 3)}
	case HollowDiamond:
		return []stroke{{1.1, false, []float64{7.5, 3.75, 11.75, 8, 7.5, 12.25, 3.25, 8, 7.5, 3.75}}}
	case Linear:
		return []stroke{line(3, 12.5, 13, 3.5)}
	case Ease:
		return []stroke{line(2, 12.5, 3.8, 12.3, 5.4, 11.5, 6.8, 10, 9.2, 6, 10.6, 4.5, 12.2, 3.7, 14, 3.5)}
	case Hold:
		return []stroke{line(2.5, 12.25, 10.25, 12.25, 10.25, 3.75, 13.5, 3.75)}
	case Expand:
		return []stroke{line(3.5, 10, 8, 5.5, 12.5, 10)}
	case Collapse:
		return []stroke{line(3.5, 6, 8, 10.5, 12.5, 6)}
	}
	return i.canvasStrokes()
}
