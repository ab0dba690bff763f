package video

import (
	"cmp"
	"image"
	"io"
	"math"
	"math/bits"
)

// Matroska's element IDs.
const (
	segmentID       = 0x18538067
	tracksID        = 0x1654ae6b
	trackEntryID    = 0xae
	videoID         = 0xe0
	cropBottomID    = 0x54aa
	cropTopID       = 0x54bb
	cropLeftID      = 0x54cc
	cropRightID     = 0x54dd
	displayWidthID  = 0x54b0
	displayHeightID = 0x54ba
)

// pixelCrop reads a track's PixelCrop elements, from Matroska or WebM.
func pixelCrop(file *io.SectionReader, s *stream) aperture {
	element := headerParser(elementHeader).child
	tracks := element(element(file, segmentID, 0), tracksID, 0)
	video := element(element(tracks, trackEntryID, s.Index), videoID, 0)
	number := func(id uint32) int {
		digits, _ := io.ReadAll(io.LimitReader(element(video, id, 0), 8)) // What is missing is 0.
		return int(min(bigEndian(digits), math.MaxInt32))
	}
	crop := aperture{pixelShape: s.PixelShape}
	crop.rect.Min = image.Pt(number(cropLeftID), number(cropTopID))
	crop.rect.Max = s.size().Sub(image.Pt(number(cropRightID), number(cropBottomID)))

	// The display size is that of the cropped picture. Older ffprobes take it for the whole's.
	if shown, size := image.Pt(number(displayWidthID), number(displayHeightID)), crop.rect.Size(); shown != (image.Point{}) {
		crop.pixelShape = Ratio{int64(cmp.Or(shown.X, size.X)) * int64(size.Y), int64(cmp.Or(shown.Y, size.Y)) * int64(size.X)}
	}
	return crop
}

// elementHeader reads two numbers, whose leading zeros say how long each is.
func elementHeader(start [16]byte) (kind uint32, header, body int64) {
	idBytes := bits.LeadingZeros8(start[0]) + 1
	sizeBytes := bits.LeadingZeros8(start[idBytes]) + 1
	if idBytes > 4 || sizeBytes > 8 {
		return 0, 0, 0
	}
	open := uint64(1)<<(7*sizeBytes) - 1
	size := bigEndian(start[idBytes:][:sizeBytes]) & open
	if size == open { // up to the end
		size = math.MaxInt64
	}
	return uint32(bigEndian(start[:idBytes])), int64(idBytes + sizeBytes), int64(size)
}

func bigEndian(digits []byte) (n uint64) {
	for _, digit := range digits {
		n = n<<8 | uint64(digit)
	}
	return n
}
