package raster

import (
	"image"
	"image/color"
	"image/draw"

	"example.com/glview/internal/base/parallel"
)

// Copy returns src as RGBA8 with straight alpha, its corner moved to (0, 0).
// Straight colours keep their value however low their alpha, which a trip
// through image/draw's premultiplied colours would not allow.
func Copy(src image.Image) *image.NRGBA {
	bounds := src.Bounds()
	img, dst := New(bounds.Size())
	if bounds.Empty() {
		return img
	}
	readRow := rowReader(src)
	parallel.Rows(dst.Size, func(y int) { readRow(dst.Row(y), bounds.Min.X, bounds.Min.Y+y) })
	return img
}

// rowReader returns a function that fills row with src's pixels from (x, y) on.
func rowReader(src image.Image) func(row []color.NRGBA, x, y int) {
	switch src := src.(type) {
	case *image.NRGBA:
		return func(row []color.NRGBA, x, y int) { copy(Bytes(row), src.Pix[src.PixOffset(x, y):]) }
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, c := range src.Palette[:min(len(src.Palette), len(palette))] {
			palette[i] = straight(c)
		}
		return func(row []color.NRGBA, x, y int) {
			for i, index := range src.Pix[src.PixOffset(x, y):][:len(row)] {
				row[i] = palette[index]
			}
		}
	case *image.NRGBA64:
		return func(row []color.NRGBA, x, y int) {
			dst, words := Bytes(row), src.Pix[src.PixOffset(x, y):]
			for i := range dst {
				dst[i] = narrow(uint32(words[2*i])<<8 | uint32(words[2*i+1]))
			}
		}
	case *image.RGBA, *image.YCbCr, *image.Gray, *image.CMYK:
		// image/draw has fast paths from these to premultiplied pixels, and
		// opaque pixels are the same either way.
		return func(row []color.NRGBA, x, y int) {
			line := &image.RGBA{Pix: Bytes(row), Stride: 4 * len(row), Rect: image.Rect(0, 0, len(row), 1)}
			draw.Draw(line, line.Rect, src, image.Pt(x, y), draw.Src)
			if Opaque(row) {
				return
			}
			for i, c := range row {
				row[i] = unpremultiply(color.RGBA(c).RGBA())
			}
		}
	}
	return func(row []color.NRGBA, x, y int) {
		for i := range row {
			row[i] = straight(src.At(x+i, y))
		}
	}
}

func straight(c color.Color) color.NRGBA {
	switch c := c.(type) {
	case color.NRGBA:
		return c
	case color.NRGBA64:
		return color.NRGBA{R: narrow(uint32(c.R)), G: narrow(uint32(c.G)), B: narrow(uint32(c.B)), A: narrow(uint32(c.A))}
	case color.NYCbCrA:
		r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
		return color.NRGBA{R: r, G: g, B: b, A: c.A}
	}
	return unpremultiply(c.RGBA())
}

// narrow rounds 16 bits to 8.
func narrow(v uint32) uint8 { return uint8((v + 128) / 257) }

func unpremultiply(r, g, b, a uint32) color.NRGBA {
	if a == 0 {
		return color.NRGBA{}
	}
	channel := func(v uint32) uint8 { return uint8((min(v, a)*255 + a/2) / a) }
	return color.NRGBA{R: channel(r), G: channel(g), B: channel(b), A: narrow(a)}
}
