// Package fastjpeg reads and writes JPEG files on all cores. It reads the pixels
// that libjpeg does, at full size or reduced, and any rows without the others.
package fastjpeg

import (
	"bytes"
	"encoding/binary"
	"iter"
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

// appendBare adds the coded data at the front of file to dst, without the zero
// that follows each 0xff. It notes where each restart marker was, whatever its
// number, and returns the file from the first marker of another kind.
func appendBare(dst, file []byte, restartAt func(offset int)) (bare, rest []byte) {
	for {
		at := bytes.IndexByte(file, 0xff)
		if at < 0 {
			return append(dst, file...), nil
		}
		dst, file = append(dst, file[:at]...), file[at:]
		switch {
		case len(file) == 1:
			return dst, nil
		case file[1] == 0xff: // padding
			file = file[1:]
		case file[1] == 0:
			dst, file = append(dst, 0xff), file[2:]
		case file[1]&^(restartCycle-1) == markerRestart:
			restartAt(len(dst))
			file = file[2:]
		default:
			return dst, file
		}
	}
}

// appendStuffed adds bare coded data to a file, so that no 0xff is taken for a marker.
func appendStuffed(file, bare []byte) []byte {
	for at := bytes.IndexByte(bare, 0xff); at >= 0; at = bytes.IndexByte(bare, 0xff) {
		file, bare = append(append(file, bare[:at+1]...), 0), bare[at+1:]
	}
	return append(file, bare...)
}
