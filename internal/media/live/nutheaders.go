package live

import (
	"math/big"

	"example.com/glview/internal/media/video"
)

// nutHeaders are what the packets between frames have said.
type nutHeaders struct {
	ticks    []video.Ratio
	codes    []frameCode // by a frame's first byte
	prefixes [][]byte
	clocks   []nutClock // of each stream
}

// A frameCode is what a frame's header has unless it says otherwise.
type frameCode struct {
	flags, stream, timeStep int64
	size, sizeStep          int64
	reserved, prefix        int64
}

// A nutClock follows the timestamps of one stream.
type nutClock struct {
	tick    video.Ratio
	lowBits int64
	last    int64
}

// set takes a whole timestamp, or the low bits of one near the last.
func (c *nutClock) set(coded int64) {
	span := int64(1) << c.lowBits
	if coded >= span {
		c.last = coded - span
		return
	}
	earliest := c.last - (span-1)/2
	c.last = earliest + (coded-earliest)&(span-1)
}

func (c *nutClock) seconds() float64 { return float64(c.last*c.tick.Num) / float64(c.tick.Den) }

func (h *nutHeaders) read(kind uint64, r *nutReader) error {
	switch {
	case kind == mainHeader && h.codes == nil: // later ones only repeat it
		h.readMain(r)
	case len(h.ticks) == 0:
		return errMalformed
	case kind == streamHeader:
		stream, _ := r.number(), r.number() // and its class
		r.skip(r.number())                  // the codec
		tick, lowBits := r.number(), r.number()
		if stream == int64(len(h.clocks)) && tick < int64(len(h.ticks)) {
			h.clocks = append(h.clocks, nutClock{tick: h.ticks[tick], lowBits: lowBits})
		}
	case kind == syncPoint:
		coded, count := r.number(), int64(len(h.ticks))
		time, tick := coded/count, h.ticks[coded%count]
		for i := range h.clocks {
			c := &h.clocks[i]
			scaled := new(big.Int).Mul(big.NewInt(time), big.NewInt(tick.Num*c.tick.Den))
			c.last = scaled.Div(scaled, big.NewInt(tick.Den*c.tick.Num)).Int64()
		}
	}
	if r.err != nil {
		return errMalformed
	}
	return nil
}

func (h *nutHeaders) readMain(r *nutReader) {
	if version := r.number(); version > 3 {
		r.number() // its minor part
	}
	r.number() // how many streams
	r.number() // how far apart the sync points are
	for range r.number() {
		h.ticks = append(h.ticks, video.Ratio{Num: r.number(), Den: max(r.number(), 1)})
	}
	h.readCodes(r)
	h.prefixes = [][]byte{nil}
	for range r.number() {
		h.prefixes = append(h.prefixes, r.bytes(r.number()))
	}
}

// readCodes reads runs of codes, each of which keeps most of what it does not state from the last.
func (h *nutHeaders) readCodes(r *nutReader) {
	const codes = 256
	c := frameCode{sizeStep: 1}
	for len(h.codes) < codes && r.err == nil {
		c.flags, c.size, c.reserved = r.number(), 0, 0
		var count, unused int64
		fields, stated := []*int64{&c.timeStep, &c.sizeStep, &c.stream, &c.size, &c.reserved, &count, &unused, &c.prefix}, r.number()
		for i := range stated {
			switch {
			case i == 0:
				c.timeStep = r.signed()
			case i < int64(len(fields)):
				*fields[i] = r.number()
			default:
				r.number()
			}
		}
		if stated < 6 {
			count = c.sizeStep - c.size
		}
		for range min(count, codes) {
			if len(h.codes) == 'N' { // which starts a header
				h.codes = append(h.codes, frameCode{})
			}
			h.codes = append(h.codes, c)
			c.size++
		}
	}
}
