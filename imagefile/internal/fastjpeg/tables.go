package fastjpeg

import (
	"bytes"
	"image"
	"image/jpeg"

	"example.com/glview/imagefile/internal/jpeghuff"
)

// acClass is added to the number of a Huffman table that is not for mean levels.
const acClass = 0x10

// tables are what a file has defined so far, by number.
type tables struct {
	codes    map[byte]jpeghuff.Spec
	divisors map[byte]*[64]uint16 // from low frequency to high
	interval int                  // the units between restart markers, or 0
}

func newTables() *tables {
	return &tables{codes: map[byte]jpeghuff.Spec{}, divisors: map[byte]*[64]uint16{}}
}

// take ignores a segment that defines nothing, and a table that is cut short.
func (t *tables) take(s Segment) {
	switch {
	case s.Marker == markerCodes:
		t.takeCodes(s.Body)
	case s.Marker == markerDivisors:
		t.takeDivisors(s.Body)
	case s.Marker == markerInterval && len(s.Body) >= 2:
		t.interval = number(s.Body)
	}
}

func (t *tables) takeCodes(body []byte) {
	for len(body) >= 17 {
		end := 17
		for _, count := range body[1:17] {
			end += int(count)
		}
		if end > len(body) || end > 17+256 {
			return
		}
		t.codes[body[0]], body = body[1:end], body[end:]
	}
}

func (t *tables) takeDivisors(body []byte) {
	for len(body) > 0 {
		width := 1 + min(int(body[0]>>4), 1)
		if len(body) < 1+64*width {
			return
		}
		var divisors [64]uint16
		for i, b := range body[1:][:64*width] {
			divisors[i/width] = divisors[i/width]<<8 | uint16(b)
		}
		t.divisors[body[0]&15], body = &divisors, body[1+64*width:]
	}
}

// standardTables returns those that the standard suggests, scaled to a quality,
// and the segments that define them. Both come from a file that image/jpeg writes.
func standardTables(quality int) (t *tables, segments []byte) {
	var model bytes.Buffer
	_ = jpeg.Encode(&model, image.NewRGBA(image.Rect(0, 0, 1, 1)), &jpeg.Options{Quality: quality}) // a Buffer cannot fail
	t = newTables()
	for s := range Segments(model.Bytes()) {
		if s.Marker == markerCodes || s.Marker == markerDivisors {
			t.take(s)
			segments = AppendSegment(segments, s.Marker, s.Body...)
		}
	}
	return t, segments
}
