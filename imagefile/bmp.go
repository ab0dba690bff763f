package imagefile

import (
	"bufio"
	"image"
	"io"

	"github.com/jsummers/gobmp"

	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/base/raster"
)

// Sizes of a BMP's headers, and its kinds of compression.
const (
	bmpFileHeader = 14
	bmpOS2Header  = 12
	bmpInfoHeader = 40
	bmpV5Header   = 124

	bmpRLE8      = 1
	bmpRLE4      = 2
	bmpBitFields = 3
)

// bmpStride returns the bytes in a row, which is padded to a multiple of four.
func bmpStride(width, depth int) int { return (width*depth + 31) / 32 * 4 }

func measureBMP(data []byte) (claim, error) {
	if len(data) < bmpFileHeader+bmpOS2Header+4 {
		return claim{}, io.ErrUnexpectedEOF
	}
	start, info := u32(data[10:]), data[bmpFileHeader:]
	size, depth := image.Pt(u32(info[4:]), int(int32(u32(info[8:])))), u16(info[14:])
	if u32(info) == bmpOS2Header {
		size, depth = image.Pt(u16(info[4:]), u16(info[6:])), u16(info[10:])
	}
	size.Y = max(size.Y, -size.Y) // negative if the top row comes first
	c := claim{size: size, leastBytes: start + size.Y*bmpStride(size.X, depth), extraBits: 8}
	if u32(info) >= 20 && len(info) >= 20 {
		if method := u32(info[16:]); method == bmpRLE8 || method == bmpRLE4 {
			// Two bytes give 255 pixels. A file may also skip some, within reason.
			const mostSkipped = 1 << 24
			c.leastBytes = max(bmpRunsEnd(data, start, size, depth), (c.pixels()-mostSkipped)/128)
		} else if method != 0 && method != bmpBitFields {
			c.leastBytes = 0 // the decoder names it
		}
	}
	return c, nil
}

// bmpRunsEnd returns where run-length data ends, which is past the end of a file
// that is cut short. The decoder would fill in the rest without a word.
func bmpRunsEnd(data []byte, at int, size image.Point, depth int) int {
	const endOfRow, endOfPicture, skip = 0, 1, 2
	for x, y := 0, 0; y < size.Y-1 || y == size.Y-1 && x < size.X; {
		if at += 2; at > len(data) {
			break
		}
		switch count, code := int(data[at-2]), int(data[at-1]); {
		case count > 0:
			x += count
		case code == endOfRow:
			x, y = 0, y+1
		case code == endOfPicture:
			return at
		case code == skip:
			if at += 2; at <= len(data) {
				x, y = x+int(data[at-2]), y+int(data[at-1])
			}
		default:
			x, at = x+code, at+(code*depth+15)/16*2
		}
	}
	return at
}

func decodeBMP(data []byte) (*Image, error) { return still(gobmp.Decode)(data) }

// bmpSpace reads the profile that a version 5 header may point to.
func bmpSpace(data []byte) *icc.Space {
	const kindAt, profileAt = 56, 112
	info := data[bmpFileHeader:]
	if len(info) < bmpV5Header || u32(info) < bmpV5Header || string(info[kindAt:][:4]) != "DEBM" { // "embedded", backwards
		return nil
	}
	return icc.Parse(info[min(u32(info[profileAt:]), len(info)):])
}

// bmpStart returns the file header of a BMP whose pixels start at that offset.
func bmpStart(fileSize, pixelsAt int) []byte { return appendU32([]byte("BM"), fileSize, 0, pixelsAt) }

// encodeBMP writes 24 bits a pixel, which every program reads, unless there is
// transparency. That takes 32 bits and a version 5 header.
func encodeBMP(w io.Writer, img *image.NRGBA, _ Options) error {
	pixels := raster.View(img)
	infoSize, depth, method := bmpInfoHeader, 24, 0
	if !opaque(img) {
		infoSize, depth, method = bmpV5Header, 32, bmpBitFields
	}
	const onePlane, dotsPerMetre, sRGB, perceptual = 1, 3780, 0x73524742, 4
	start, stride := bmpFileHeader+infoSize, bmpStride(pixels.Size.X, depth)
	header := appendU32(bmpStart(start+stride*pixels.Size.Y, start),
		infoSize, pixels.Size.X, pixels.Size.Y, depth<<16|onePlane, method, stride*pixels.Size.Y, dotsPerMetre, dotsPerMetre, 0, 0)
	if infoSize == bmpV5Header {
		header = appendU32(header, 0xff0000, 0xff00, 0xff, 0xff000000, sRGB)
		header = append(header, make([]byte, 48)...) // primaries and gammas, which sRGB implies
		header = appendU32(header, perceptual, 0, 0, 0)
	}

	out := bufio.NewWriterSize(w, 1<<18) // it keeps the first error for Flush
	_, _ = out.Write(header)
	row := make([]byte, stride)
	for y := pixels.Size.Y - 1; y >= 0; y-- {
		for x, c := range pixels.Row(y) {
			p := row[x*depth/8:]
			p[0], p[1], p[2] = c.B, c.G, c.R
			if depth == 32 {
				p[3] = c.A
			}
		}
		_, _ = out.Write(row)
	}
	return out.Flush()
}
