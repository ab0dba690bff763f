package fastjpeg

import (
	"io"
	"slices"
	"sort"

	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/imagefile/internal/jpegkernel"
)

// A sequential is the one scan of a usual file. Its blocks stay coded until they
// are wanted, and an index lets reading start anywhere.
type sequential struct {
	jpeghuff.Sequence
	interval int
	starts   []int      // of each interval, in bits
	index    []waypoint // in order; the first is at unit 0
}

// A waypoint is a place from which units can be read.
type waypoint struct {
	unit int
	jpeghuff.Mark
}

// isSequential reports whether the scan has all the frame's blocks, in the frame's order.
func (f *Frame) isSequential(s *scan) bool {
	inOrder := slices.IsSortedFunc(s.parts, func(a, b scanPart) int { return a.channel - b.channel })
	return !f.Progressive && len(s.parts) == len(f.Channels) && inOrder
}

func newSequential(f *Frame, s *scan) (_ *sequential, err error) {
	units := f.units().X * f.units().Y
	q := &sequential{Sequence: jpeghuff.Sequence{Stream: s.Stream, Members: membersOf(f, s)}}
	if q.interval, err = s.intervalsFor(units); err != nil {
		return nil, err
	}
	q.starts = s.starts
	if len(q.starts) == 1 {
		q.index = indexOf(&q.Sequence, units)
	}
	last := q.seek(units - 1)
	if q.Skip(&last.Mark, 1); last.Bit > s.End {
		return nil, io.ErrUnexpectedEOF
	}
	return q, nil
}

func membersOf(f *Frame, s *scan) (members []jpeghuff.Member) {
	codings := map[[2]*byte]*jpeghuff.Coding{}
	for _, part := range s.parts {
		key := [2]*byte{&part.dc[0], &part.ac[0]}
		if codings[key] == nil {
			codings[key] = jpeghuff.NewCoding(part.dc, part.ac)
		}
		blocks := f.Channels[part.channel].blocks
		for range blocks.X * blocks.Y {
			members = append(members, jpeghuff.Member{Coding: codings[key], Channel: part.channel})
		}
	}
	return members
}

func (q *sequential) seek(unit int) waypoint {
	at := waypoint{unit - unit%q.interval, jpeghuff.Mark{Bit: q.starts[unit/q.interval]}}
	if q.index != nil {
		at = q.index[sort.Search(len(q.index), func(i int) bool { return q.index[i].unit > unit })-1]
	}
	q.Skip(&at.Mark, unit-at.unit)
	return waypoint{unit, at.Mark}
}

func (q *sequential) from(unit int) blockReader {
	at := q.seek(unit)
	return func(units int, spare []jpegkernel.Block) []jpegkernel.Block {
		blocks := spare[:units*len(q.Members)]
		clear(blocks)
		for rest := blocks; units > 0; {
			if at.unit%q.interval == 0 {
				at = q.seek(at.unit)
			}
			n := min(units, q.interval-at.unit%q.interval)
			q.Read(&at.Mark, rest[:n*len(q.Members)])
			rest, units, at.unit = rest[n*len(q.Members):], units-n, at.unit+n
		}
		return blocks
	}
}
