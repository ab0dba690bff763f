package fastjpeg

import (
	"bytes"
	"errors"
	"image"
	"io"
)

const blockSide = 8

// A Frame is what a file says of its picture.
type Frame struct {
	Size        image.Point
	Progressive bool
	Channels    []Channel

	unit          image.Point // the most blocks that a channel has in a coded unit
	blocksPerUnit int         // of all the channels
}

// A Channel is one of a frame's components.
type Channel struct {
	id, table byte        // the table is of divisors
	blocks    image.Point // in each unit
	first     int         // of them, among all the unit's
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
	count := int(s.Body[5])
	for i := range count {
		b := s.Body[6+3*i:]
		c := Channel{id: b[0], blocks: image.Pt(int(b[1]>>4), int(b[1]&15)), table: b[2], first: f.blocksPerUnit}
		if !c.blocks.In(image.Rect(1, 1, 5, 5)) {
			return Frame{}, errors.New("its sampling factors are damaged")
		}
		if count == 1 { // the factors are only relative
			c.blocks = image.Pt(1, 1)
		}
		f.Channels = append(f.Channels, c)
		f.unit = image.Pt(max(f.unit.X, c.blocks.X), max(f.unit.Y, c.blocks.Y))
		f.blocksPerUnit += c.blocks.X * c.blocks.Y
	}
	return f, nil
}

// units returns how many lie across and down.
func (f *Frame) units() image.Point { return covering(f.Size, f.unit.Mul(blockSide)) }

// sizeOf returns how many samples a channel has.
func (f *Frame) sizeOf(c Channel) image.Point {
	return covering(image.Pt(f.Size.X*c.blocks.X, f.Size.Y*c.blocks.Y), f.unit)
}

// covering returns how many tiles it takes to cover an area.
func covering(area, tile image.Point) image.Point {
	return image.Pt((area.X+tile.X-1)/tile.X, (area.Y+tile.Y-1)/tile.Y)
}

// hasLumaAndChroma reports whether the first three channels are Y, Cb and Cr.
func (f *Frame) hasLumaAndChroma(data []byte) bool {
	const jfif, adobe, transformAt = 0xe0, 0xee, 11
	c := f.Channels
	transformed := len(c) == 3 && string([]byte{c[0].id, c[1].id, c[2].id}) != "RGB"
	for s := range Segments(data) {
		if s.Marker == jfif && bytes.HasPrefix(s.Body, []byte("JFIF\x00")) && len(c) == 3 {
			return true
		}
		if s.Marker == adobe && bytes.HasPrefix(s.Body, []byte("Adobe")) && len(s.Body) > transformAt {
			transformed = s.Body[transformAt] != 0
		}
	}
	return transformed && len(c) >= 3
}
