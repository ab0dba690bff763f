package fastjpeg

import (
	"errors"
	"image"
	"io"
	"slices"
)

// A splitter copies a file's channels, still coded, into tidy grey files.
// Those image/jpeg can read, whatever was unusual about the whole.
type splitter struct {
	Frame
	files    [][]byte
	finished [][64]bool      // for each channel, the coefficients that have their last bit
	codes    map[byte][]byte // the Huffman tables in force, by class and number
	interval int
}

// A scan is a pass over some of the channels.
type scan struct {
	parts       []scanPart
	first, last byte // coefficients
	bits        byte // the last scan's lowest bit, then this one's
	intervals   [][]byte
}

type scanPart struct {
	channel int
	dc, ac  []byte // Huffman tables
}

const acClass = 0x10

// split returns a grey file for each channel.
func split(data []byte, f Frame) ([][]byte, error) {
	s := splitter{Frame: f, finished: make([][64]bool, len(f.Channels)), codes: map[byte][]byte{}}
	kind := byte(markerBaseline)
	if f.Progressive {
		kind = markerProgressive
	}
	for _, c := range f.Channels {
		size := f.sizeOf(c)
		s.files = append(s.files, AppendSegment([]byte{0xff, markerStart}, kind,
			8, byte(size.Y>>8), byte(size.Y), byte(size.X>>8), byte(size.X), 1, 1, 0x11, c.divisors))
	}
	// Frames of Motion JPEG leave out the tables that the standard suggests.
	model, err := modelHeader(1)
	if err != nil {
		return nil, err
	}
	s.takeCodes(model.codes)

	segment, ok := nextSegment(data)
	for ; ok && segment.Marker != markerEnd; segment, ok = nextSegment(data) {
		if data, err = s.take(segment); err != nil {
			return nil, err
		}
	}
	for i, finished := range s.finished {
		// A progressive file may stop short of its last bits, if it says so.
		if slices.Contains(finished[:], false) && (!ok || !f.Progressive) {
			return nil, io.ErrUnexpectedEOF
		}
		s.files[i] = append(s.files[i], 0xff, markerEnd)
	}
	return s.files, nil
}

// take acts on a segment, and returns what is left of the file.
func (s *splitter) take(segment Segment) (rest []byte, err error) {
	switch body := segment.Body; segment.Marker {
	case markerCodes:
		s.takeCodes(body)
	case markerInterval:
		if len(body) >= 2 {
			s.interval = number(body)
		}
	case markerDivisors:
		for i := range s.files {
			s.files[i] = AppendSegment(s.files[i], markerDivisors, body...)
		}
	case markerScan:
		sc, err := s.parseScan(body)
		if err != nil {
			return nil, err
		}
		sc.intervals, rest = cutIntervals(segment.rest)
		return rest, s.takeScan(sc)
	}
	return segment.rest, nil
}

func (s *splitter) takeCodes(body []byte) {
	for len(body) >= 17 {
		end := 17
		for _, count := range body[1:17] {
			end += int(count)
		}
		if end > len(body) {
			return
		}
		s.codes[body[0]], body = body[1:end], body[end:]
	}
}

func (s *splitter) parseScan(body []byte) (scan, error) {
	damaged := errors.New("a scan's header is damaged")
	if len(body) < 6 || len(body) != 4+2*int(body[0]) {
		return scan{}, damaged
	}
	sc := scan{last: 63}
	if tail := body[len(body)-3:]; s.Progressive {
		sc = scan{first: tail[0], last: tail[1], bits: tail[2]}
	}
	// Channels that share an id come in the frame's order.
	unused := slices.Clone(s.Channels)
	for pair := range slices.Chunk(body[1:len(body)-3], 2) {
		i := slices.IndexFunc(unused, func(c Channel) bool { return c.id == pair[0] && c.blocks != image.Point{} })
		if i < 0 {
			return scan{}, damaged
		}
		unused[i] = Channel{}
		sc.parts = append(sc.parts, scanPart{i, s.codes[pair[1]>>4], s.codes[acClass|pair[1]&15]})
	}
	if sc.last > 63 || s.Progressive && sc.last > 0 && len(sc.parts) > 1 {
		return scan{}, damaged
	}
	return sc, nil
}

func (s *splitter) takeScan(sc scan) error {
	for _, part := range sc.parts {
		for i := sc.first; i <= sc.last; i++ {
			s.finished[part.channel][i] = sc.bits&15 == 0
		}
	}
	if len(sc.parts) > 1 {
		return s.deinterleave(sc)
	}
	file := s.startScan(sc, sc.parts[0], s.interval)
	for i, coded := range sc.intervals {
		if i > 0 {
			file = append(file, 0xff, markerRestart+byte((i-1)%restartCycle))
		}
		file = append(file, coded...)
	}
	s.files[sc.parts[0].channel] = file
	return nil
}

// startScan returns a channel's file with the headers of a scan added.
func (s *splitter) startScan(sc scan, part scanPart, interval int) []byte {
	file := s.files[part.channel]
	if part.dc != nil {
		file = AppendSegment(file, markerCodes, append([]byte{0}, part.dc...)...)
	}
	if part.ac != nil {
		file = AppendSegment(file, markerCodes, append([]byte{acClass}, part.ac...)...)
	}
	file = AppendSegment(file, markerInterval, byte(interval>>8), byte(interval))
	return AppendSegment(file, markerScan, 1, 1, 0, sc.first, sc.last, sc.bits)
}
