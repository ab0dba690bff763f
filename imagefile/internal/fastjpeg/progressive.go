package fastjpeg

import (
	"cmp"
	"image"
	"io"
	"sync"

	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/internal/base/raster"
)

// A store holds all the blocks of a file that codes them in several scans, unit by unit.
type store struct {
	*Frame
	blocks  []jpegkernel.Block
	nonzero [4][]uint64 // for each channel's blocks in turn, the frequencies that are
}

// newStore reads all the scans at once, since the last is often the longest. Each stays
// behind the last one that had the same levels: row by row if they are of one channel,
// and else as a whole.
func newStore(f *Frame, scans []scan) (*store, error) {
	units := f.units().X * f.units().Y
	s := &store{Frame: f, blocks: raster.Alloc[jpegkernel.Block](units * f.blocksPerUnit)}
	for i, c := range f.Channels {
		s.nonzero[i] = raster.Alloc[uint64](units * c.blocks.X * c.blocks.Y)
	}
	const means = -1
	latest, none := map[int]chan struct{}{}, make(chan struct{})
	close(none)
	errs := make([]error, len(scans))
	var reading sync.WaitGroup
	for i, sc := range scans {
		levels, rows := means, 0
		if sc.First > 0 {
			levels, rows = sc.parts[0].channel, f.units().Y*f.unit.Y
		}
		before, done := cmp.Or(latest[levels], none), make(chan struct{}, rows)
		latest[levels] = done
		reading.Go(func() {
			errs[i] = s.read(&sc, before, done)
			for range before { // after a failure, that scan may still be at work
			}
			close(done)
		})
	}
	reading.Wait()
	return s, cmp.Or(errs...)
}

// A member is one of the blocks in a scan's unit.
type member struct {
	channel, offset int
	dc, ac          *jpeghuff.Table
}

// A walk is the order in which a scan takes the blocks.
type walk struct {
	rows, columns []int // what each adds to a unit's first block
	members       []member
}

// walkOf allows for a scan of one channel, whose units are single blocks.
func (s *store) walkOf(sc *scan) walk {
	var w walk
	alone := len(sc.parts) == 1
	for _, part := range sc.parts {
		c := s.Channels[part.channel]
		m := member{channel: part.channel, offset: c.first, dc: tableOf(part.dc), ac: tableOf(part.ac)}
		w.members = append(w.members, m)
		for m.offset++; m.offset < c.first+c.blocks.X*c.blocks.Y && !alone; m.offset++ {
			w.members = append(w.members, m)
		}
	}
	count, each := s.units(), image.Pt(1, 1)
	if c := s.Channels[sc.parts[0].channel]; alone {
		count, each = covering(s.sizeOf(c), image.Pt(blockSide, blockSide)), c.blocks
	}
	for y := range count.Y {
		w.rows = append(w.rows, y/each.Y*s.units().X*s.blocksPerUnit+y%each.Y*each.X)
	}
	for x := range count.X {
		w.columns = append(w.columns, x/each.X*s.blocksPerUnit+x%each.X)
	}
	return w
}

func tableOf(spec jpeghuff.Spec) *jpeghuff.Table {
	if spec == nil {
		return nil
	}
	return jpeghuff.NewTable(spec)
}

// read hears of each row from the scan before, or else of its end, and tells the next.
func (s *store) read(sc *scan, before <-chan struct{}, done chan<- struct{}) error {
	w := s.walkOf(sc)
	interval, err := sc.intervalsFor(len(w.rows) * len(w.columns))
	if err != nil {
		return err
	}
	pass, nonzero := &jpeghuff.Pass{Stream: sc.Stream, Band: sc.Band}, s.nonzero[sc.parts[0].channel]
	unit, restart := 0, 0
	for _, row := range w.rows {
		<-before
		for _, column := range w.columns {
			if unit == restart {
				pass.Restart(sc.starts[unit/interval])
				restart += interval
			}
			readUnit(pass, w.members, s.blocks[row+column:], &nonzero[unit])
			if unit++; pass.RanOut() {
				return io.ErrUnexpectedEOF
			}
		}
		if sc.First > 0 {
			done <- struct{}{}
		}
	}
	return nil
}

func readUnit(pass *jpeghuff.Pass, members []member, blocks []jpegkernel.Block, nonzero *uint64) {
	for i := range members {
		m := &members[i]
		if pass.First == 0 {
			pass.ReadMean(&blocks[m.offset], m.dc, m.channel)
		}
		if pass.Last > 0 {
			pass.ReadLevels(&blocks[m.offset], nonzero, m.ac)
		}
	}
}

func (s *store) from(unit int) blockReader {
	rest := s.blocks[unit*s.blocksPerUnit:]
	return func(units int, _ []jpegkernel.Block) (blocks []jpegkernel.Block) {
		blocks, rest = rest[:units*s.blocksPerUnit], rest[units*s.blocksPerUnit:]
		return blocks
	}
}
