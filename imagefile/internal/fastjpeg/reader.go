package fastjpeg

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// A reader gives a picture's rows from the top down. It holds only two rows of
// units, which is as far as smoothing reaches, so its work stays in cache.
type reader struct {
	*Picture
	*scratch
	next    blockReader
	decoded int // the row of units that next starts
	planes  []plane
	rows    []rowSource // for each channel, at the size that is read
	samples [][]byte    // of the row in hand
}

// A plane is one channel's samples in the two latest rows of units.
type plane struct {
	samples []byte
	stride  int
	size    image.Point
	height  int // of a row of units
}

// margin is the spare samples at each side of a plane.
const margin = 32

// A scratch is a reader's memory, which the next reader takes over.
type scratch struct {
	blocks  [128]jpegkernel.Block // as many as stay in the first-level cache
	buffers [][]byte
	used    int
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// buffer returns memory with anything in it.
func (s *scratch) buffer(size int) []byte {
	if s.used == len(s.buffers) {
		s.buffers = append(s.buffers, nil)
	}
	buffer := slices.Grow(s.buffers[s.used][:0], size)[:size]
	s.buffers[s.used] = buffer
	s.used++
	return buffer
}

func (p *Picture) newReader(y int) *reader {
	f := &p.frame
	r := &reader{Picture: p, scratch: scratches.Get().(*scratch), samples: make([][]byte, len(f.Channels))}
	top := y << p.halvings
	for i, c := range f.Channels {
		stride, height := f.units().X*c.blocks.X*blockSide+2*margin, c.blocks.Y*blockSide
		r.planes = append(r.planes, plane{r.buffer(2 * height * stride), stride, f.sizeOf(c), height})
		rows, looksUp := r.resampled(i)
		r.rows = append(r.rows, rows)
		if looksUp {
			top = max(y<<p.halvings-1, 0)
		}
	}
	r.decoded = top / (f.unit.Y * blockSide)
	r.next = p.source.from(r.decoded * f.units().X)
	return r
}

func (r *reader) close() {
	r.used = 0
	scratches.Put(r.scratch)
}

func (r *reader) read(dst []color.NRGBA, y int) {
	for i, row := range r.rows {
		r.samples[i] = row(y)[1:]
	}
	r.convert(dst, r.samples)
	if r.Finish != nil {
		r.Finish(dst, y)
	}
}

// stored returns a channel's rows as the file has them.
func (r *reader) stored(channel int) rowSource {
	return func(y int) []byte {
		p := &r.planes[channel]
		y = min(max(y, 0), p.size.Y-1)
		for y/p.height >= r.decoded {
			r.decodeUnits()
		}
		return withEdges(p.from(margin-1, y)[:p.size.X+2])
	}
}

func (p *plane) from(x, y int) []byte { return p.samples[y%(2*p.height)*p.stride+x:] }

// decodeUnits decodes the next row of them.
func (r *reader) decodeUnits() {
	f := &r.frame
	across, batch := f.units().X, len(r.blocks)/f.blocksPerUnit
	for unit := 0; unit < across; unit += batch {
		blocks := r.next(min(batch, across-unit), r.blocks[:])
		for i, c := range f.Channels {
			p, step := &r.planes[i], c.blocks.X*blockSide
			for y := range c.blocks.Y {
				dst := p.from(margin+unit*step, r.decoded*p.height+y*blockSide)
				for x := range c.blocks.X {
					jpegkernel.Fastest.Inverse(dst[x*blockSide:], p.stride, step, blocks[c.first+y*c.blocks.X+x:], f.blocksPerUnit, &r.divisors[i])
				}
			}
		}
	}
	r.decoded++
}
