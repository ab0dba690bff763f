// Package raster looks at an [image.NRGBA] as pixels rather than bytes, and
// converts other images to it.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"unsafe"
)

// A Grid is a window on rows of pixels. Its top-left pixel is Pix[0].
type Grid struct {
	Pix    []color.NRGBA
	Stride int // in pixels
	Size   image.Point
}

// View returns a Grid that shares img's pixels.
func View(img *image.NRGBA) Grid {
	pix := unsafe.Slice((*color.NRGBA)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
	return Grid{Pix: pix, Stride: img.Stride / 4, Size: img.Rect.Size()}
}

// New returns a clear image and a Grid that shares its pixels.
func New(size image.Point) (*image.NRGBA, Grid) {
	img := &image.NRGBA{Pix: Alloc[uint8](4 * size.X * size.Y), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	return img, View(img)
}

// Row returns row y.
func (g Grid) Row(y int) []color.NRGBA { return g.Pix[y*g.Stride:][:g.Size.X] }

// Sub returns the part of g inside r, which must lie within it.
func (g Grid) Sub(r image.Rectangle) Grid {
	if r.Empty() {
		return Grid{}
	}
	return Grid{Pix: g.Pix[r.Min.Y*g.Stride+r.Min.X:], Stride: g.Stride, Size: r.Size()}
}

// Bytes returns the memory of a run of pixels.
func Bytes(pixels []color.NRGBA) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), len(pixels)*4)
}

// Fill sets every pixel of row to c.
func Fill(row []color.NRGBA, c color.NRGBA) {
	if len(row) > 0 {
		row[0] = c
	}
	for done := 1; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// Opaque reports whether every pixel of row has alpha 255.
func Opaque(row []color.NRGBA) bool {
	all, b := ^uint64(0), Bytes(row)
	for le := binary.LittleEndian; len(b) >= 32; b = b[32:] {
		all &= le.Uint64(b) & le.Uint64(b[8:]) & le.Uint64(b[16:]) & le.Uint64(b[24:])
	}
	alpha := uint8(all>>24) & uint8(all>>56)
	for ; len(b) >= 4; b = b[4:] {
		alpha &= b[3]
	}
	return alpha == 255
}
