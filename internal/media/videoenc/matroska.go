package videoenc

import (
	"encoding/binary"
	"slices"
	"time"
)

// Bare frames have neither times nor colour tags, so the pipe carries the least
// Matroska that gives them both: one raw track, and a cluster for each frame.

// The IDs of Matroska's elements.
const (
	idEBML            = "\x1a\x45\xdf\xa3"
	idDocType         = "\x42\x82"
	idSegment         = "\x18\x53\x80\x67"
	idInfo            = "\x15\x49\xa9\x66"
	idTimestampScale  = "\x2a\xd7\xb1"
	idTracks          = "\x16\x54\xae\x6b"
	idTrackEntry      = "\xae"
	idTrackNumber     = "\xd7"
	idTrackType       = "\x83"
	idLanguage        = "\x22\xb5\x9c"
	idCodec           = "\x86"
	idDefaultDuration = "\x23\xe3\x83"
	idVideo           = "\xe0"
	idInterlaced      = "\x9a"
	idWidth           = "\xb0"
	idHeight          = "\xba"
	idFourCC          = "\x2e\xb5\x24"
	idColour          = "\x55\xb0"
	idMatrix          = "\x55\xb1"
	idSitingAcross    = "\x55\xb7"
	idSitingDown      = "\x55\xb8"
	idRange           = "\x55\xb9"
	idTransfer        = "\x55\xba"
	idPrimaries       = "\x55\xbb"
	idCluster         = "\x1f\x43\xb6\x75"
	idTimestamp       = "\xe7"
	idSimpleBlock     = "\xa3"
)

// opening starts an element that is so many bytes longer than its first parts.
func opening(id string, more int, parts ...[]byte) []byte {
	const eightByteLength = 1 << 56
	body := slices.Concat(parts...)
	return append(binary.BigEndian.AppendUint64([]byte(id), eightByteLength|uint64(len(body)+more)), body...)
}

func element(id string, parts ...[]byte) []byte { return opening(id, 0, parts...) }

func number(id string, v int64) []byte {
	return element(id, binary.BigEndian.AppendUint64(nil, uint64(v)))
}

// streamHeader describes the frames. ffmpeg takes the length of the last from it.
func streamHeader(p *packer, lastFrame time.Duration) []byte {
	const (
		video, progressive = 1, 2
		identity, bt709    = 0, 1
		limited, full      = 1, 2
		onPixel, halfWay   = 1, 2
		unknownLength      = "\xff"
	)
	coding := slices.Concat(number(idMatrix, bt709), number(idRange, limited), number(idSitingAcross, onPixel), number(idSitingDown, halfWay))
	if p.layout == rgba {
		coding = slices.Concat(number(idMatrix, identity), number(idRange, full))
	}
	return slices.Concat(
		element(idEBML, element(idDocType, []byte("matroska"))),
		[]byte(idSegment+unknownLength),
		element(idInfo, number(idTimestampScale, int64(time.Microsecond))),
		element(idTracks, element(idTrackEntry,
			number(idTrackNumber, 1), number(idTrackType, video), element(idLanguage, []byte("und")),
			element(idCodec, []byte("V_UNCOMPRESSED")), number(idDefaultDuration, int64(lastFrame)),
			element(idVideo,
				number(idWidth, int64(p.size.X)), number(idHeight, int64(p.size.Y)),
				number(idInterlaced, progressive), element(idFourCC, []byte(p.fourCC())),
				element(idColour, coding, number(idTransfer, bt709), number(idPrimaries, bt709))))))
}

// frameHeader goes before so many bytes of pixels.
func frameHeader(start time.Duration, bytes int) []byte {
	const keyFrameOfTrack1 = "\x81\x00\x00\x80" // at the cluster's own time
	return opening(idCluster, bytes,
		number(idTimestamp, start.Round(time.Microsecond).Microseconds()), opening(idSimpleBlock, bytes, []byte(keyFrameOfTrack1)))
}
