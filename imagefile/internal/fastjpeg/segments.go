package fastjpeg

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"iter"
)

// A Segment is a marker and what follows it.
type Segment struct {
	Marker byte
	Body   []byte
	rest   []byte // of the file
}

// Segments yields the segments before the first scan.
func Segments(data []byte) iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		s, ok := nextSegment(data)
		for ok && s.Marker != markerScan && s.Marker != markerEnd && yield(s) {
			s, ok = nextSegment(s.rest)
		}
	}
}

// nextSegment passes over padding, rubbish and markers that stand alone, of
// which only the end counts.
func nextSegment(data []byte) (_ Segment, ok bool) {
	for {
		at := bytes.IndexByte(data, 0xff)
		if at < 0 || at+1 == len(data) {
			return Segment{}, false
		}
		data = data[at+1:]
		switch marker := data[0]; {
		case marker == markerEnd:
			return Segment{Marker: marker}, true
		case marker < markerBaseline || marker == 0xff || marker >= markerRestart && marker <= markerStart:
		case len(data) < 3 || 1+number(data[1:]) > len(data):
			return Segment{}, false
		default:
			end := 1 + max(number(data[1:]), 2)
			return Segment{marker, data[3:end], data[end:]}, true
		}
	}
}

func number(b []byte) int { return int(binary.BigEndian.Uint16(b)) }

// AppendSegment adds a marker and its body to a file.
func AppendSegment(file []byte, marker byte, body ...byte) []byte {
	return append(binary.BigEndian.AppendUint16(append(file, 0xff, marker), uint16(2+len(body))), body...)
}

// A Frame is what a file says of its picture.
type Frame struct {
	Size        image.Point
	Progressive bool
	Channels    []Channel
	unit        image.Point // the most blocks that a channel has in a coded unit
}

// A Channel is one of a frame's components.
type Channel struct {
	id, divisors byte
	blocks       image.Point // in each coded unit
}

// ErrRareCoding is the error for a sound file of a kind that browsers do not show.
var ErrRareCoding = errors.New("arithmetic coding, lossless coding or 12-bit samples")

// ParseFrame reads a file's frame header.
func ParseFrame(data []byte) (Frame, error) {
	for s := range Segments(data) {
		switch {
		case s.Marker&0xf0 != markerBaseline || s.Marker == markerCodes || s.Marker == markerConditioning:
		case len(s.Body) < 9 || s.Body[5] == 0 || s.Body[5] > 4 || len(s.Body) < 6+3*int(s.Body[5]):
			return Frame{}, errors.New("its frame header is damaged")
		case s.Marker > markerProgressive || s.Body[0] != 8:
			return Frame{}, ErrRareCoding
		default:
			return frameOf(s)
		}
	}
	return Frame{}, io.ErrUnexpectedEOF
}

func frameOf(s Segment) (Frame, error) {
	f := Frame{Size: image.Pt(number(s.Body[3:]), number(s.Body[1:])), Progressive: s.Marker == markerProgressive}
	for i := range int(s.Body[5]) {
		b := s.Body[6+3*i:]
		c := Channel{id: b[0], blocks: image.Pt(int(b[1]>>4), int(b[1]&15)), divisors: b[2]}
		if !c.blocks.In(image.Rect(1, 1, 5, 5)) {
			return Frame{}, errors.New("its sampling factors are damaged")
		}
		f.Channels = append(f.Channels, c)
		f.unit = image.Pt(max(f.unit.X, c.blocks.X), max(f.unit.Y, c.blocks.Y))
	}
	return f, nil
}

// sizeOf returns how many samples a channel has.
func (f Frame) sizeOf(c Channel) image.Point {
	return covering(image.Pt(f.Size.X*c.blocks.X, f.Size.Y*c.blocks.Y), f.unit)
}

// covering returns how many tiles it takes to cover an area.
func covering(area, tile image.Point) image.Point {
	return image.Pt((area.X+tile.X-1)/tile.X, (area.Y+tile.Y-1)/tile.Y)
}

// cutIntervals takes a scan's coded data off the front of data, and parts it at
// its restart markers, whatever their numbers.
func cutIntervals(data []byte) (intervals [][]byte, rest []byte) {
	for at := 0; ; {
		skip := bytes.IndexByte(data[at:], 0xff)
		if skip < 0 || at+skip+1 == len(data) {
			return append(intervals, data), nil
		}
		at += skip + 1
		switch marker := data[at]; {
		case marker == 0 || marker == 0xff:
		case marker&^(restartCycle-1) == markerRestart:
			intervals = append(intervals, data[:at-1])
			data, at = data[at+1:], 0
		default:
			return append(intervals, data[:at-1]), data[at-1:]
		}
	}
}
