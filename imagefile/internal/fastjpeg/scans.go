package fastjpeg

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/internal/base/raster"
)

// maxScans bounds the time that a small file can take, since a few bytes of a
// scan may stand for every block. Encoders write about ten.
const maxScans = 500

// A scan is a pass over some of the channels.
type scan struct {
	jpeghuff.Stream
	jpeghuff.Band
	parts    []scanPart
	interval int   // the units between restart markers, or 0
	starts   []int // of each interval, in bits
}

type scanPart struct {
	channel int
	dc, ac  jpeghuff.Spec
}

// A parser finds a file's scans.
type parser struct {
	*Frame
	tables   *tables
	scans    []scan
	bare     []byte         // the coded data of them all
	finished [4]uint64      // for each channel, the frequencies that have their last bit
	divisors [4]*[64]uint16 // for each channel, those in force at its first scan
}

// parse reads as far as the scan that completes the picture.
func parse(data []byte, f *Frame) (*parser, error) {
	p := &parser{Frame: f, bare: raster.Alloc[byte](len(data) + jpeghuff.Padding)[:0]}
	// Frames of Motion JPEG leave out the Huffman tables that the standard suggests.
	p.tables, _ = standardTables(1)
	clear(p.tables.divisors)
	for !p.isComplete() {
		segment, ok := nextSegment(data)
		var err error
		switch {
		case ok && segment.Marker == markerEnd && f.Progressive && p.scans != nil:
			return p, nil // it may stop short of its last bits, if it says so
		case !ok || segment.Marker == markerEnd:
			return nil, io.ErrUnexpectedEOF
		case segment.Marker == markerScan:
			data, err = p.takeScan(segment)
		default:
			p.tables.take(segment)
			data = segment.rest
		}
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *parser) isComplete() bool {
	return !slices.ContainsFunc(p.finished[:len(p.Channels)], func(done uint64) bool { return done != jpeghuff.Whole.Frequencies() })
}

// takeScan returns what is left of the file.
func (p *parser) takeScan(segment Segment) (rest []byte, err error) {
	s, ok := p.parseScan(segment.Body)
	if !ok {
		return nil, errors.New("a scan's header is damaged")
	}
	if len(p.scans) == maxScans {
		return nil, fmt.Errorf("it has more than %d scans", maxScans)
	}
	for _, part := range s.parts {
		if s.First == 0 && !s.Refines && part.dc == nil || s.Last > 0 && part.ac == nil {
			return nil, errors.New("a Huffman table is missing")
		}
		p.divisors[part.channel] = p.divisorsOf(part.channel)
		if s.Low == 0 {
			p.finished[part.channel] |= s.Frequencies()
		}
	}
	s.starts = []int{8 * len(p.bare)}
	p.bare, rest = appendBare(p.bare, segment.rest, func(offset int) { s.starts = append(s.starts, 8*offset) })
	s.Stream = jpeghuff.Stream{Data: p.bare[:cap(p.bare)], End: 8 * len(p.bare)}
	p.scans = append(p.scans, s)
	return rest, nil
}

func (p *parser) parseScan(body []byte) (_ scan, ok bool) {
	if len(body) < 6 || len(body) != 4+2*int(body[0]) {
		return scan{}, false
	}
	s := scan{Band: jpeghuff.Whole, interval: p.tables.interval}
	// Channels that share an id come in the frame's order.
	unused := slices.Clone(p.Channels)
	for pair := range slices.Chunk(body[1:len(body)-3], 2) {
		i := slices.IndexFunc(unused, func(c Channel) bool { return c.id == pair[0] && c != Channel{} })
		if i < 0 {
			return scan{}, false
		}
		unused[i] = Channel{}
		s.parts = append(s.parts, scanPart{i, p.tables.codes[pair[1]>>4], p.tables.codes[acClass|pair[1]&15]})
	}
	if !p.Progressive {
		return s, true
	}
	tail := body[len(body)-3:]
	s.Band = jpeghuff.Band{First: int(tail[0]), Last: int(tail[1]), Low: int(tail[2] & 15), Refines: tail[2]>>4 != 0}
	if s.First == 0 {
		return s, s.Last == 0
	}
	return s, s.First <= s.Last && s.Last < 64 && len(s.parts) == 1
}

func (p *parser) divisorsOf(channel int) *[64]uint16 {
	return cmp.Or(p.divisors[channel], p.tables.divisors[p.Channels[channel].table])
}

// divisorBlocks returns each channel's divisors, laid out as its blocks are.
func (p *parser) divisorBlocks() ([]jpegkernel.Block, error) {
	blocks := make([]jpegkernel.Block, len(p.Channels))
	for channel := range blocks {
		divisors := p.divisorsOf(channel)
		if divisors == nil {
			return nil, errors.New("a quantisation table is missing")
		}
		for i, divisor := range divisors {
			blocks[channel][jpegkernel.BlockOrder[i]] = int16(divisor)
		}
	}
	return blocks, nil
}

// intervalsFor drops spare intervals, and returns the units in each of the others.
func (s *scan) intervalsFor(units int) (interval int, err error) {
	interval = cmp.Or(s.interval, units)
	count := (units + interval - 1) / interval
	if len(s.starts) < count {
		return 0, io.ErrUnexpectedEOF
	}
	s.starts = s.starts[:count]
	return interval, nil
}
