package screen

import (
	"slices"

	"example.com/glview/internal/base/parallel"
)

// The screen's flaws are measured well clear of the subject. The keyer is told of
// them, so that it does not take a wisp before a good screen for a crease.

// maxNoise is the most that the network was trained for.
const maxNoise = 63

// subjectMargin is how many cells from what is plainly subject its wisps may lie.
const subjectMargin = 14

// survey compares the frames with the plate as it now is, and finds their open
// screen: the cells that are a margin away from any subject, or as far as any are.
func (s *study) survey(margin int) {
	k := s.keyer()
	parallel.Each(len(s.bare), func(n int) {
		t := s.bare[n]
		if t.likeness == nil {
			t.likeness = make([]likeness, len(t.cells))
		}
		screen := newGrid[bool](t.size)
		for i := range t.cells {
			l := compare(k, &t.cells[i], &s.plate.cells[i])
			t.likeness[i], screen.cells[i] = l, !t.typical[i] || l.tint < 70 && l.light > 90
		}
		for radius := margin; ; radius /= 3 {
			t.open = throughout(screen, radius)
			for i, typical := range t.typical {
				t.open[i] = t.open[i] && typical
			}
			if radius/3 == 0 || slices.Contains(t.open, true) {
				return
			}
		}
	})
}

// strays returns how far from the plate so many thousandths of the open cells
// stay, in tint and in light.
func (s *study) strays(thousandths int) likeness {
	tints, lights := make(tally, 256), make(tally, 256)
	for _, t := range s.bare {
		for i, l := range t.likeness {
			if t.open[i] {
				tints.add(l.tint, 1)
				lights.add(abs(l.light-256), 1)
			}
		}
	}
	return likeness{tints.quantile(thousandths), lights.quantile(thousandths)}
}
