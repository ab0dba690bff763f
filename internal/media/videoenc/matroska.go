package videoenc

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"example.com/glview/internal/media/sound"
)

// Bare frames have neither times nor colour tags, so the pipe carries the least
// Matroska that gives them both: raw tracks, and a cluster for each frame and
// each stretch of mixed sound.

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
	idTrackUID        = "\x73\xc5"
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
	idAudio           = "\xe1"
	idSampleRate      = "\xb5"
	idChannels        = "\x9f"
	idBitDepth        = "\x62\x64"
	idCluster         = "\x1f\x43\xb6\x75"
	idTimestamp       = "\xe7"
	idSimpleBlock     = "\xa3"
)

// The numbers of the tracks.
const pictureTrack, firstSoundTrack = 1, 2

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

// matroska is the usual [framing].
type matroska struct{}

func (matroska) frame(_ *packer, p packet) []byte {
	return blockHeader(pictureTrack, p.start, len(p.pixels))
}

// header describes the tracks. ffmpeg takes the length of the last frame from it.
func (matroska) header(p *packer, timing Timing, sounds []*sound.Track) []byte {
	const (
		video, progressive = 1, 2
		identity, bt709    = 0, 1
		limited, full      = 1, 2
		onPixel, halfWay   = 1, 2
		unknownLength      = "\xff"
	)
	lastFrame := timing.start(timing.Frames) - timing.start(timing.Frames-1)
	across := int64(onPixel)
	if p.Centred {
		across = halfWay
	}
	coding := slices.Concat(number(idMatrix, bt709), number(idRange, limited), number(idSitingAcross, across), number(idSitingDown, halfWay))
	if p.layout == rgba {
		coding = slices.Concat(number(idMatrix, identity), number(idRange, full))
	}
	return slices.Concat(
		element(idEBML, element(idDocType, []byte("matroska"))),
		[]byte(idSegment+unknownLength),
		element(idInfo, number(idTimestampScale, int64(time.Microsecond))),
		element(idTracks, element(idTrackEntry,
			number(idTrackNumber, pictureTrack), number(idTrackUID, pictureTrack), number(idTrackType, video), element(idLanguage, []byte("und")),
			element(idCodec, []byte("V_UNCOMPRESSED")), number(idDefaultDuration, int64(lastFrame)),
			element(idVideo,
				number(idWidth, int64(p.size.X)), number(idHeight, int64(p.size.Y)),
				number(idInterlaced, progressive), element(idFourCC, []byte(p.fourCC())),
				element(idColour, coding, number(idTransfer, bt709), number(idPrimaries, bt709)))),
			soundEntries(sounds)))
}

func soundEntries(tracks []*sound.Track) (entries []byte) {
	const audio = 2
	for i, t := range tracks {
		entries = append(entries, element(idTrackEntry,
			number(idTrackNumber, int64(firstSoundTrack+i)), number(idTrackUID, int64(firstSoundTrack+i)), number(idTrackType, audio),
			element(idLanguage, []byte(cmp.Or(t.Language, "und"))), element(idCodec, []byte("A_PCM/FLOAT/IEEE")),
			element(idAudio,
				number(idSampleRate, int64(math.Float64bits(float64(t.Rate)))), number(idChannels, int64(t.Channels)), number(idBitDepth, 32)))...)
	}
	return entries
}

// blockHeader goes before so many bytes of a track's pixels or samples.
func blockHeader(track int, start time.Duration, bytes int) []byte {
	const twoByteNumber = 1 << 14
	const keyFrame = "\x00\x00\x80" // at the cluster's own time
	return opening(idCluster, bytes, number(idTimestamp, start.Round(time.Microsecond).Microseconds()),
		opening(idSimpleBlock, bytes, binary.BigEndian.AppendUint16(nil, uint16(twoByteNumber|track)), []byte(keyFrame)))
}
