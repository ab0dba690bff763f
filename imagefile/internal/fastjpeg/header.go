// Package fastjpeg writes JPEG files on all cores. It reads them with image/jpeg,
// in parallel where it can, and smooths their colour as other readers do. A file
// that image/jpeg refuses is first split into a tidy one for each channel.
//
// A restart marker resets all the state of a JPEG's coder. So pictures of equal
// width can be joined with such markers, and a file can be cut apart at them.
package fastjpeg

import (
	"encoding/binary"
	"image"
	"slices"
)

// The markers, each of which follows a byte of 0xff.
const (
	markerBaseline     = 0xc0
	markerProgressive  = 0xc2
	markerCodes        = 0xc4
	markerConditioning = 0xcc
	markerRestart      = 0xd0 // the first of restartCycle, used in turn
	markerStart        = 0xd8
	markerEnd          = 0xd9
	markerScan         = 0xda
	markerDivisors     = 0xdb
	markerInterval     = 0xdd

	restartCycle = 8
)

// A header describes the part of a colour, baseline file before its coded data.
type header struct {
	bytes    []byte
	frameAt  int // where the body of the frame's segment starts
	scanAt   int // where the scan's marker is
	size     image.Point
	unit     image.Point // the pixels in a coded unit
	interval int         // the units between restart markers, or 0

	divisors, codes []byte // the last segments of quantising and Huffman tables
}

// parseHeader accepts a file that codes all three channels in one baseline scan.
func parseHeader(data []byte) (h header, ok bool) {
	for at := 2; at+4 <= len(data) && data[at] == 0xff; {
		end := at + 2 + number(data[at+2:])
		if end < at+4 || end > len(data) {
			break
		}
		switch marker, body := data[at+1], data[at+4:end]; {
		case marker == markerBaseline && len(body) == 15:
			h.frameAt, h.size = at+4, image.Pt(number(body[3:]), number(body[1:]))
			h.unit = image.Pt(int(body[7]>>4), int(body[7]&15)).Mul(8)
		case marker == markerInterval && len(body) == 2:
			h.interval = number(body)
		case marker == markerDivisors:
			h.divisors = body
		case marker == markerCodes:
			h.codes = body
		case marker == markerScan:
			h.scanAt, h.bytes = at, data[:end]
			return h, len(body) == 10 && min(h.size.X, h.size.Y, h.unit.X, h.unit.Y) > 0
		}
		at = end
	}
	return header{}, false
}

func (h header) unitsAcross() int { return (h.size.X + h.unit.X - 1) / h.unit.X }

// withHeight returns the header's bytes for a picture of its width and this height.
func (h header) withHeight(height int) []byte {
	changed := slices.Clone(h.bytes)
	binary.BigEndian.PutUint16(changed[h.frameAt+1:], uint16(height))
	binary.BigEndian.PutUint16(changed[h.frameAt+3:], uint16(h.size.X))
	return changed
}
