package video

import (
	"encoding/binary"
	"image"
	"io"
	"math"

	"example.com/glview/internal/base/exact"
)

// cleanAperture reads a track's clap box, from QuickTime or MP4.
func cleanAperture(file *io.SectionReader, s *stream) aperture {
	// The first sample entry follows a count, and its boxes follow its own fields.
	const entryAt, entryFields = 8, 86
	table := box(file, "moov", 0)
	table = box(table, "trak", s.Index)
	for _, name := range []string{"mdia", "minf", "stbl", "stsd"} {
		table = box(table, name, 0)
	}
	var entryBytes uint32
	if binary.Read(io.NewSectionReader(table, entryAt, 4), binary.BigEndian, &entryBytes) != nil || entryBytes < entryFields {
		return aperture{}
	}
	entry := io.NewSectionReader(table, entryAt+entryFields, int64(entryBytes-entryFields))
	var clap struct{ Width, Height, Right, Down fraction }
	if binary.Read(box(entry, "clap", 0), binary.BigEndian, &clap) != nil {
		return aperture{}
	}
	left, right := centred(s.Width, clap.Width, clap.Right)
	top, bottom := centred(s.Height, clap.Height, clap.Down)
	return aperture{image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(right, bottom)}, s.PixelShape}
}

type fraction struct{ Num, Den int32 }

// centred returns the ends of a length whose middle is offset from the whole's.
func centred(whole int, length, offset fraction) (from, to int) {
	if length.Den <= 0 || offset.Den <= 0 {
		return 0, 0
	}
	pixels := int(exact.Round(float64(length.Num) / float64(length.Den)))
	from = int(math.Floor(float64(whole-pixels)+float64(2*int64(offset.Num))/float64(offset.Den))) >> 1
	return from, from + pixels
}

func box(parent *io.SectionReader, name string, n int) *io.SectionReader {
	return headerParser(boxHeader).child(parent, binary.BigEndian.Uint32([]byte(name)), n)
}

func boxHeader(start [16]byte) (kind uint32, header, body int64) {
	size, kind := binary.BigEndian.Uint32(start[:]), binary.BigEndian.Uint32(start[4:])
	switch size {
	case 0: // up to the end
		return kind, 8, math.MaxInt64
	case 1:
		return kind, 16, int64(binary.BigEndian.Uint64(start[8:])) - 16
	}
	return kind, 8, int64(size) - 8
}
