package screen

import "slices"

// The screen's flaws are measured well clear of the subject. The keyer is told of
// them, so that it does not take a wisp before a good screen for a crease.

// maxNoise is the most that the network was trained for.
const maxNoise = 63

// subjectMargin is how many cells from what is plainly subject its wisps may lie.
const subjectMargin = 14

// openScreen returns, for each frame, the cells that are a margin away from any
// subject, or as far as any are.
func (s *study) openScreen(margin int) [][]bool {
	k := s.keyer()
	open := make([][]bool, len(s.bare))
	for n, t := range s.bare {
		inner, screen := t.unblanked(), make([]bool, len(t.cells))
		for i, c := range t.cells {
			l := compare(k, c, s.plate.cells[i])
			screen[i] = t.ignored[i] || !t.in(i, inner) || l.tint < 70 && l.light > 90
		}
		for radius := margin; open[n] == nil || radius > 0 && !slices.Contains(open[n], true); radius /= 3 {
			open[n] = throughout(t.size, radius, func(i int) bool { return screen[i] })
			for i := range open[n] {
				open[n][i] = open[n][i] && !t.ignored[i] && t.in(i, inner)
			}
		}
	}
	return open
}

// strays returns how far from the plate so many thousandths of the open cells
// stay, in tint and in light.
func (s *study) strays(open [][]bool, thousandths int) likeness {
	k, tints, lights := s.keyer(), make(tally, 256), make(tally, 256)
	for n, t := range s.bare {
		for i, isOpen := range open[n] {
			if isOpen {
				l := compare(k, t.cells[i], s.plate.cells[i])
				tints.add(l.tint, 1)
				lights.add(abs(l.light-256), 1)
			}
		}
	}
	return likeness{tints.quantile(thousandths), lights.quantile(thousandths)}
}
