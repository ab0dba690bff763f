package imagefile

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/color"
	"io"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// ICO and CUR files are a directory of pictures. Each is a PNG, or a BMP without
// its file header and with an AND mask after its pixels.
const (
	iconHeaderSize = 6
	iconEntrySize  = 16

	icoKind = 1
	curKind = 2
)

type iconEntry struct {
	claim
	depth   int
	isPNG   bool
	cursor  bool
	data    []byte // to the end of the file, since stated lengths are often wrong
	hotSpot image.Point
}

// isIcon also wants an entry: the first four bytes of a CUR are those of an
// uncompressed TGA.
func isIcon(kind byte) func([]byte) bool {
	return func(data []byte) bool {
		return len(data) >= iconHeaderSize && bytes.HasPrefix(data, []byte{0, 0, kind, 0}) && u16(data[4:]) > 0
	}
}

// bestIcon picks the largest picture, and of those the deepest. It asks the
// pictures themselves, for a cursor's directory gives no depths.
func bestIcon(data []byte) (best iconEntry, err error) {
	count := u16(data[4:])
	if len(data) < iconHeaderSize+count*iconEntrySize {
		return best, io.ErrUnexpectedEOF
	}
	for i := range count {
		listed := data[iconHeaderSize+i*iconEntrySize:]
		e, err := parseIconEntry(data[min(u32(listed[12:]), len(data)):])
		if err != nil {
			return best, err
		}
		e.leastBytes += u32(listed[12:])
		e.cursor, e.hotSpot = data[2] == curKind, image.Pt(u16(listed[4:]), u16(listed[6:]))
		if i == 0 || cmp.Or(cmp.Compare(e.pixels(), best.pixels()), e.depth-best.depth) > 0 {
			best = e
		}
	}
	return best, nil
}

func parseIconEntry(data []byte) (e iconEntry, err error) {
	if len(data) < bmpInfoHeader {
		return e, io.ErrUnexpectedEOF
	}
	if startsWith(pngSignature)(data) {
		e = iconEntry{data: data, isPNG: true, depth: 32}
		e.claim, err = measurePNG(data)
		return e, err
	}
	if u32(data) < bmpInfoHeader || u32(data[16:]) != 0 && u32(data[16:]) != bmpBitFields {
		return e, errors.New("a picture in it is neither a PNG nor a plain bitmap")
	}
	// The height counts the mask's rows too.
	e = iconEntry{data: data, depth: u16(data[14:]), claim: claim{size: image.Pt(u32(data[4:]), u32(data[8:])/2), extraBits: 104}}
	e.leastBytes = e.maskAt()
	return e, nil
}

func (e iconEntry) pixelsAt() int {
	at, colours := u32(e.data), u32(e.data[32:])
	if at == bmpInfoHeader && u32(e.data[16:]) == bmpBitFields {
		at += 12
	}
	if colours == 0 && e.depth <= 8 {
		colours = 1 << e.depth
	}
	return at + 4*colours
}

func (e iconEntry) maskAt() int { return e.pixelsAt() + e.size.Y*bmpStride(e.size.X, e.depth) }

func measureIcon(data []byte) (claim, error) {
	e, err := bestIcon(data)
	return e.claim, err
}

func decodeIcon(data []byte) (*Image, error) {
	e, err := bestIcon(data)
	if err != nil {
		return nil, err
	}
	var img *Image
	if e.isPNG {
		img, err = decodePNG(e.data)
	} else {
		img, err = e.decodeBitmap()
	}
	if err == nil && e.cursor {
		img.HotSpot = &e.hotSpot
	}
	return img, err
}

func (e iconEntry) decodeBitmap() (*Image, error) {
	height := appendU32(nil, e.size.Y)
	img, err := decodeBMP(slices.Concat(bmpStart(0, bmpFileHeader+e.pixelsAt()), e.data[:8], height, e.data[12:e.maskAt()]))
	if err != nil {
		return nil, err
	}
	sprite := raster.Copy(img.Picture)
	if pixels := raster.View(sprite); e.depth != 32 || !e.readAlpha(pixels) {
		if img.AndMask, err = e.applyMask(pixels); err != nil {
			return nil, err
		}
	}
	img.Picture = scene.Adopt(sprite)
	return img, nil
}

// readAlpha reports whether the fourth bytes are in use. Windows then ignores
// the mask.
func (e iconEntry) readAlpha(pixels raster.Grid) bool {
	for y := range e.size.Y {
		row, stored := pixels.Row(e.size.Y-1-y), e.data[e.pixelsAt()+4*y*e.size.X:]
		for x := range row {
			row[x].A = stored[4*x+3]
		}
	}
	return !allClear(pixels.Pix)
}

// applyMask turns the mask into alpha. That cannot express a pixel which inverts
// the screen: if there is one, the sprite is left opaque and the mask returned.
func (e iconEntry) applyMask(sprite raster.Grid) (*scene.Picture, error) {
	stride, bits := bmpStride(e.size.X, 1), e.data[e.maskAt():]
	if len(bits) < stride*e.size.Y {
		return nil, io.ErrUnexpectedEOF
	}
	img, mask := raster.New(e.size)
	inverts, shows := false, false
	for i := range sprite.Pix {
		c, m := &sprite.Pix[i], 255*bitsAt(bits[(e.size.Y-1-i/e.size.X)*stride:], i%e.size.X, 1)
		mask.Pix[i], c.A = color.NRGBA{R: m, G: m, B: m, A: 255}, ^m
		inverts = inverts || m&(c.R|c.G|c.B) != 0
		shows = shows || m != 0 && c.R|c.G|c.B == 0
	}
	// An icon with colour under all of its mask was saved without blacking out
	// its background, and is meant to be clear there.
	if !inverts || !shows && !e.cursor {
		return nil, nil
	}
	makeOpaque(sprite.Pix)
	return scene.Adopt(img), nil
}
