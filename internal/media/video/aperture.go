package video

import (
	"errors"
	"image"
	"io"
	"os"
	"slices"
)

// An aperture is the part of the stored frame that the container says to show.
type aperture struct {
	rect       image.Rectangle
	pixelShape Ratio
}

// apertureOf reads the container itself, as ffprobe reports no crop before 7.1.
// Like a player, it shows the whole frame if the crop makes no sense.
func apertureOf(path string, file *report, s *stream) (aperture, error) {
	whole := aperture{image.Rectangle{Max: s.size()}, s.PixelShape}
	read := cleanAperture
	switch {
	case file.isMatroska():
		read = pixelCrop
	case !file.isQuickTime():
		return whole, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return whole, errors.Unwrap(err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return whole, errors.Unwrap(err)
	}
	crop := read(io.NewSectionReader(f, 0, info.Size()), s)
	if crop.rect.Empty() || !crop.rect.In(whole.rect) || crop.rect == whole.rect {
		return whole, nil
	}
	return crop, nil
}

// croppedByFFmpeg reports whether this ffmpeg would apply the container's crop too.
func (s *stream) croppedByFFmpeg() bool {
	return slices.ContainsFunc(s.SideData, func(side sideData) bool { return side.Kind == "Frame Cropping" })
}

// A headerParser reads the start of a QuickTime box or a Matroska element: its
// type, and the lengths of the header and of what follows it.
type headerParser func(start [16]byte) (kind uint32, header, body int64)

// child returns the body of the nth child of a kind, counted from 0, or else nothing.
func (parse headerParser) child(parent *io.SectionReader, kind uint32, n int) *io.SectionReader {
	for at := int64(0); at < parent.Size(); {
		var start [16]byte
		_, _ = parent.ReadAt(start[:], at) // The last child may be shorter.
		found, header, body := parse(start)
		if header <= 0 || body < 0 {
			break
		}
		at += header
		body = min(body, max(parent.Size()-at, 0))
		if found == kind {
			if n == 0 {
				return io.NewSectionReader(parent, at, body)
			}
			n--
		}
		at += body
	}
	return io.NewSectionReader(parent, 0, 0)
}
