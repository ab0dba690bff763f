package imagefile

import (
	"bytes"
	"compress/lzw"
	"errors"
	"image"
	"image/color"
	"io"
	"slices"
)

// A gifFrame is a frame as it is stored.
type gifFrame struct {
	size               image.Point
	shown              image.Rectangle // its top left part, placed on the screen
	interlaced         bool
	palette            []byte
	transparent, depth int
	blocks             [][]byte
}

func (f gifFrame) decode() (image.Image, error) {
	if len(f.palette) == 0 {
		return nil, errors.New("a frame has no palette")
	}
	img := image.NewPaletted(f.shown, nil)
	if !f.shown.Empty() {
		if err := f.unpack(img); err != nil {
			return nil, err
		}
	}
	img.Palette = f.colours(img.Pix)
	return img, nil
}

func (f gifFrame) unpack(img *image.Paletted) error {
	stream := lzw.NewReader(bytes.NewReader(bytes.Join(f.blocks, nil)), lzw.LSB, f.depth)
	passes := [][2]int{{0, 1}} // each a first row and a step
	if f.interlaced {
		passes = [][2]int{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
	}
	row, left := make([]byte, f.size.X), f.size.Y
	for _, pass := range passes {
		for y := pass[0]; y < f.size.Y; y += pass[1] {
			n, err := io.ReadFull(stream, row)
			left--
			// Some programs lose their last code. Its pixels are clear, or like those above.
			if err != nil && (left > 0 || n == 0) {
				return err
			}
			for ; n < len(row) && f.transparent != noEntry; n++ {
				row[n] = byte(f.transparent)
			}
			if y < f.shown.Dy() {
				copy(img.Pix[y*img.Stride:][:img.Stride], row)
			}
		}
	}
	return nil
}

// colours returns the palette, with clear entries for any indices past its end.
func (f gifFrame) colours(indices []byte) color.Palette {
	entries := len(f.palette) / 3
	if entries < 256 && len(indices) > 0 {
		entries = max(entries, int(slices.Max(indices))+1)
	}
	palette := make(color.Palette, entries)
	for i := range palette {
		palette[i] = color.NRGBA{}
		if 3*i < len(f.palette) && i != f.transparent {
			palette[i] = color.NRGBA{R: f.palette[3*i], G: f.palette[3*i+1], B: f.palette[3*i+2], A: 255}
		}
	}
	return palette
}
