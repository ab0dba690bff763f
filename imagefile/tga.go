package imagefile

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"io"
	"slices"

	"example.com/glview/internal/base/raster"
)

const (
	tgaHeaderSize = 18

	tgaIndexed = 1
	tgaColour  = 2
	tgaGrey    = 3
	tgaPacked  = 8 // added to any of those
)

type tgaHeader struct {
	size                   image.Point
	kind, depth, alphaBits int
	packed                 bool
	fromRight, fromTop     bool

	firstEntry, entries, entryDepth int
	paletteAt, pixelsAt             int
}

// isTGA goes by a header that makes sense, since the format has no signature.
func isTGA(data []byte) bool {
	_, err := parseTGA(data)
	return err == nil
}

func parseTGA(data []byte) (tgaHeader, error) {
	if len(data) < tgaHeaderSize {
		return tgaHeader{}, io.ErrUnexpectedEOF
	}
	h := tgaHeader{
		size: image.Pt(u16(data[12:]), u16(data[14:])),
		kind: int(data[2] &^ tgaPacked), packed: data[2]&tgaPacked != 0, depth: int(data[16]),
		alphaBits: int(data[17] & 15), fromRight: data[17]&16 != 0, fromTop: data[17]&32 != 0,
		paletteAt: tgaHeaderSize + int(data[0]),
	}
	if data[1] == 1 {
		h.firstEntry, h.entries, h.entryDepth = u16(data[3:]), u16(data[5:]), int(data[7])
	}
	h.pixelsAt = h.paletteAt + h.entries*wholeBytes(h.entryDepth)

	colourDepths := []int{15, 16, 24, 32}
	known := h.kind == tgaIndexed && h.depth == 8 && slices.Contains(colourDepths, h.entryDepth) ||
		h.kind == tgaColour && slices.Contains(colourDepths, h.depth) ||
		h.kind == tgaGrey && (h.depth == 8 || h.depth == 16)
	if interleaved := data[17] >= 64; !known || data[1] > 1 || interleaved {
		return h, errors.New("an unknown layout of pixels")
	}
	return h, nil
}

func wholeBytes(bits int) int { return (bits + 7) / 8 }

func measureTGA(data []byte) (claim, error) {
	h, err := parseTGA(data)
	c := claim{size: h.size, extraBits: h.depth}
	c.leastBytes = h.pixelsAt + c.pixels()*wholeBytes(h.depth)
	if h.packed {
		c.leastBytes = h.pixelsAt + c.pixels()/128*(1+wholeBytes(h.depth))
	}
	return c, err
}

func decodeTGA(data []byte) (*Image, error) {
	h, err := parseTGA(data)
	if err != nil {
		return nil, err
	}
	stored, err := h.unpack(data[h.pixelsAt:])
	if err != nil {
		return nil, err
	}
	if h.kind == tgaIndexed {
		img := image.NewPaletted(image.Rectangle{Max: h.size}, h.palette(data))
		copy(img.Pix, stored)
		if int(slices.Max(img.Pix)) >= len(img.Palette) {
			return nil, errors.New("a pixel is outside the palette")
		}
		arrangeTGA(img.Pix, h)
		return imageOf(img), nil
	}
	img, pixels := raster.New(h.size)
	h.colours(pixels.Pix, stored, h.depth)
	arrangeTGA(pixels.Pix, h)
	switch use := tgaAlphaUse(data); {
	case use == tgaAlphaIgnored || use == tgaAlphaOther || use == tgaAlphaNone && h.alphaBits == 0:
		makeOpaque(pixels.Pix)
	case use == tgaAlphaPremultiplied:
		return imageOf((*image.RGBA)(img)), nil
	}
	return imageOf(img), nil
}

// unpack returns the bytes of all the pixels. Packets may cross rows.
func (h tgaHeader) unpack(rest []byte) ([]byte, error) {
	width := wholeBytes(h.depth)
	total := h.size.X * h.size.Y * width
	if !h.packed {
		return rest[:total], nil
	}
	out := make([]byte, 0, total+128*width)
	for len(out) < total {
		if len(rest) == 0 {
			return nil, io.ErrUnexpectedEOF
		}
		literals, repeats := int(rest[0]&127)+1, 1
		if rest[0] >= 128 {
			literals, repeats = repeats, literals
		}
		end := 1 + literals*width
		if end > len(rest) {
			return nil, io.ErrUnexpectedEOF
		}
		for range repeats {
			out = append(out, rest[1:end]...)
		}
		rest = rest[end:]
	}
	return out[:total], nil
}

func (h tgaHeader) palette(data []byte) color.Palette {
	entries := make([]color.NRGBA, h.firstEntry+h.entries)
	h.colours(entries[h.firstEntry:], data[h.paletteAt:], h.entryDepth)
	palette := make(color.Palette, min(len(entries), 256))
	for i := range palette {
		palette[i] = entries[i]
	}
	return palette
}

func (h tgaHeader) colours(dst []color.NRGBA, stored []byte, depth int) {
	widen := func(v int) uint8 { return uint8((v&31*255 + 15) / 31) }
	width := wholeBytes(depth)
	for i := range dst {
		switch p := stored[i*width:]; {
		case h.kind == tgaGrey:
			dst[i] = color.NRGBA{R: p[0], G: p[0], B: p[0], A: p[width-1]}
		case width == 2:
			dst[i] = color.NRGBA{R: widen(u16(p) >> 10), G: widen(u16(p) >> 5), B: widen(u16(p)), A: p[1] >> 7 * 255}
		default:
			dst[i] = color.NRGBA{R: p[2], G: p[1], B: p[0], A: p[width-1]}
		}
	}
	// Programs store 8 bits of alpha without declaring them, and declare one
	// bit without setting it.
	eightBits := depth == 32 || depth == 16 && h.kind == tgaGrey
	oneBit := depth == 16 && h.alphaBits == 1
	if declared := eightBits && h.alphaBits > 0; !declared && (!eightBits && !oneBit || allClear(dst)) {
		makeOpaque(dst)
	}
}

func allClear(pixels []color.NRGBA) bool {
	return !slices.ContainsFunc(pixels, func(c color.NRGBA) bool { return c.A != 0 })
}

func makeOpaque(pixels []color.NRGBA) {
	for i := range pixels {
		pixels[i].A = 255
	}
}

// arrangeTGA moves the first pixel from the header's corner to the top left.
func arrangeTGA[P any](pixels []P, h tgaHeader) {
	if !h.fromTop {
		slices.Reverse(pixels)
	}
	if h.fromTop == h.fromRight {
		for row := range slices.Chunk(pixels, h.size.X) {
			slices.Reverse(row)
		}
	}
}

// What a version 2 file may say of its alpha channel.
const (
	tgaAlphaNone          = 0
	tgaAlphaIgnored       = 1
	tgaAlphaOther         = 2
	tgaAlphaStraight      = 3
	tgaAlphaPremultiplied = 4
)

func tgaAlphaUse(data []byte) byte {
	const footerSize, alphaUseAt = 26, 494
	if len(data) > footerSize && bytes.HasSuffix(data, []byte("TRUEVISION-XFILE.\x00")) {
		if extension := u32(data[len(data)-footerSize:]); extension > 0 && extension+alphaUseAt < len(data) {
			return data[extension+alphaUseAt]
		}
	}
	return tgaAlphaStraight
}
