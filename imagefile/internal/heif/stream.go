package heif

import (
	"encoding/binary"
	"slices"
)

// A codec says how a layer's pictures become a stream that ffmpeg reads.
type codec struct {
	settings string   // the property that holds its decoder's
	args     []string // that go before the input
	stream   func(l *layer) []byte
}

func codecOf(kind string) *codec {
	switch kind {
	case "hvc1", "hev1":
		// The standard does not fix HEVC's film grain, so it is left off.
		return &codec{settings: "hvcC", args: []string{"-f", "hevc", "-export_side_data", "film_grain"}, stream: hevcStream}
	case "av01":
		return &codec{settings: "av1C", args: []string{"-f", "ivf"}, stream: av1Stream}
	}
	return nil
}

// hevcStream puts a start code in place of the length before each unit.
func hevcStream(l *layer) (stream []byte) {
	const startCode, endOfSequence, lengthSizeAt = "\x00\x00\x00\x01", "\x48\x01", 21
	for i, p := range l.pictures {
		settings := reader{rest: p.settings}
		settings.bytes(lengthSizeAt)
		lengthSize := settings.number(1)&3 + 1
		if i == 0 || !l.moving {
			settings.times(settings.number(1), func() {
				settings.number(1) // the type of these units
				settings.times(settings.number(2), func() {
					stream = append(append(stream, startCode...), settings.bytes(settings.number(2))...)
				})
			})
		}
		for units := (reader{rest: slices.Concat(p.extents...)}); len(units.rest) > 0; {
			stream = append(append(stream, startCode...), units.bytes(units.number(lengthSize))...)
		}
		if !l.moving {
			stream = append(stream, startCode+endOfSequence...)
		}
	}
	return stream
}

// av1Stream is an IVF file, which gives each picture a length and a time.
func av1Stream(l *layer) []byte {
	const temporalDelimiter = "\x12\x00"
	le := binary.LittleEndian
	stream := le.AppendUint16(le.AppendUint16([]byte("DKIF\x00\x00\x20\x00AV01"), uint16(l.tile.X)), uint16(l.tile.Y))
	for _, field := range []int{25, 1, len(l.pictures), 0} { // a rate, and the count
		stream = le.AppendUint32(stream, uint32(field))
	}
	for i, p := range l.pictures {
		units := slices.Concat(p.extents...)
		stream = le.AppendUint64(le.AppendUint32(stream, uint32(len(temporalDelimiter)+len(units))), uint64(i))
		stream = append(append(stream, temporalDelimiter...), units...)
	}
	return stream
}
