package heif

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"
)

// An UnsupportedError names what a sound file has that cannot be read.
type UnsupportedError string

func (e UnsupportedError) Error() string { return string(e) }

// A File is a still or an animation whose pictures are still coded.
type File struct {
	Delays []time.Duration // of each frame; nil for a still
	Plays  int             // 0 is for ever

	EXIF, XMP []byte // of a still; nil if it has none

	colour, alpha *layer
	premultiplied bool
}

// A layer is the colours or the alpha: a grid of tiles, or a run of frames.
type layer struct {
	size, tile, tiles image.Point
	moving            bool
	properties        boxes

	codec    *codec
	pictures []codedPicture
}

type codedPicture struct {
	settings []byte // of its decoder
	extents  [][]byte
}

func (l *layer) add(kind string, properties boxes, extents [][]byte) error {
	c := codecOf(kind)
	if c == nil || l.codec != nil && l.codec.settings != c.settings {
		return UnsupportedError(fmt.Sprintf("a picture of type %q", kind))
	}
	l.codec = c
	l.pictures = append(l.pictures, codedPicture{properties.find(c.settings), extents})
	return nil
}

// Parse reads a file's headers, and checks that its pictures are all there.
func Parse(data []byte) (f *File, err error) {
	top := parseBoxes(data)
	meta, movie := top.find("meta"), top.find("moov")
	switch animated := hasBrand(data, "avis"); {
	case movie != nil && (animated || meta == nil):
		f, err = parseAnimation(data, parseBoxes(movie))
	case meta != nil && !animated:
		f, err = parseStill(data, parseBoxes(versioned(meta).rest))
	default:
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return nil, err
	}
	for _, l := range []*layer{f.colour, f.alpha} {
		if l != nil && !l.isSound(len(data)) {
			return nil, errors.New("the sizes of its parts do not agree")
		}
	}
	return f, nil
}

// isSound also guards against a few bytes that are named over and over.
func (l *layer) isSound(fileSize int) bool {
	const longestSide, mostReuse = 1 << 17, 256
	coded := 0
	for _, p := range l.pictures {
		coded += len(p.settings)
		for _, extent := range p.extents {
			coded += len(extent)
		}
	}
	fits := func(size, tile, tiles int) bool {
		return size > 0 && max(size, tile) <= longestSide && size <= tile*tiles && size > tile*(tiles-1)
	}
	return fits(l.size.X, l.tile.X, l.tiles.X) && fits(l.size.Y, l.tile.Y, l.tiles.Y) && coded <= mostReuse*fileSize
}

// HasAlpha reports whether the file has an alpha channel.
func (f *File) HasAlpha() bool { return f.alpha != nil }

// CodedPixels returns how many pixels must be unpacked for one picture.
func (f *File) CodedPixels() (pixels int) {
	for _, l := range []*layer{f.colour, f.alpha} {
		if l != nil {
			pixels = max(pixels, l.tile.X*l.tiles.X*l.tile.Y*l.tiles.Y)
		}
	}
	return pixels
}

// Size returns the size of what [File.Decode] gives.
func (f *File) Size() image.Point { return f.crop().Size() }

// crop returns the clean aperture, which is given by its size and the offset of its centre.
func (f *File) crop() image.Rectangle {
	whole := image.Rectangle{Max: f.colour.size}
	r := reader{rest: f.colour.properties.find("clap")}
	twice := func() int { return 2 * int(int32(r.number(4))) / max(r.number(4), 1) } // a fraction
	size := image.Pt(twice()+1, twice()+1).Div(2)
	corner := whole.Max.Sub(size).Add(image.Pt(twice(), twice())).Div(2)
	if crop := (image.Rectangle{corner, corner.Add(size)}).Intersect(whole); !r.short && !crop.Empty() {
		return crop
	}
	return whole
}

// Orientation returns EXIF's number for the turns and mirrorings that the file
// asks for. Any EXIF block in it only repeats them.
func (f *File) Orientation() int {
	mirrored, turns := 0, 0 // left to right, and then anticlockwise
	for _, p := range f.colour.properties {
		switch {
		case len(p.body) == 0:
		case p.kind == "irot":
			turns += int(p.body[0] & 3)
		case p.kind == "imir":
			mirrored, turns = 1-mirrored, -turns
			if topToBottom := p.body[0]&1 == 0; topToBottom {
				turns += 2
			}
		}
	}
	return [2][4]int{{1, 8, 3, 6}, {2, 5, 4, 7}}[mirrored][turns&3]
}

// Profile returns the file's ICC profile, or nil.
func (f *File) Profile() []byte { return f.colour.colourBox("prof", "rICC") }

func (l *layer) colourBox(kinds ...string) []byte {
	for _, p := range l.properties {
		if p.kind == "colr" && len(p.body) > 4 && slices.Contains(kinds, string(p.body[:4])) {
			return p.body[4:]
		}
	}
	return nil
}
