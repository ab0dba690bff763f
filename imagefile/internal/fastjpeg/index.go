package fastjpeg

import (
	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/internal/base/parallel"
)

// With no restart markers, nothing says where a unit starts. But a reader that
// starts in the wrong place soon falls into step, because Huffman codes do. So all
// the cores skip through parts of the data from a guess. The true reading then
// needs to go into each part only until it lands where the guess did.

const (
	partBits         = 8 << 17
	unitsPerWaypoint = 16
)

// indexOf returns waypoints through the first so many units of s.
func indexOf(s *jpeghuff.Sequence, units int) []waypoint {
	guesses := make([][]waypoint, s.End/partBits+1)
	parallel.Each(len(guesses), func(i int) {
		at := waypoint{Mark: jpeghuff.Mark{Bit: i * partBits}}
		guess := []waypoint{at}
		for at.Bit < min((i+1)*partBits, s.End) && at.unit < units {
			at.skip(s, unitsPerWaypoint)
			guess = append(guess, at)
		}
		guesses[i] = guess
	})
	index := make([]waypoint, 1, units/unitsPerWaypoint+2*len(guesses))
	for _, guess := range guesses {
		if index[len(index)-1].unit < units {
			index = join(s, index, guess)
		}
	}
	return index
}

// join reads on from the end of index until it meets a guess, and adds the rest of that.
func join(s *jpeghuff.Sequence, index, guess []waypoint) []waypoint {
	at := index[len(index)-1]
	for i, meeting := range guess {
		for at.Bit < meeting.Bit {
			at.skip(s, 1)
		}
		index = append(index, at)
		if at.Bit != meeting.Bit {
			continue
		}
		// The guess counted its units and mean levels from nothing.
		for _, later := range guess[i+1:] {
			later.unit += at.unit - meeting.unit
			for channel := range later.Means {
				later.Means[channel] += at.Means[channel] - meeting.Means[channel]
			}
			index = append(index, later)
		}
		break
	}
	return index
}

func (w *waypoint) skip(s *jpeghuff.Sequence, units int) {
	s.Skip(&w.Mark, units)
	w.unit += units
}
