package imagefile

import (
	"bytes"
	"compress/lzw"
	"errors"
	"image"
	"image/color"
	"io"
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
	stream := lzw.NewReader(bytes.NewReader(bytes.Join(f.blocks, nil)), lzw.LSB, f.depth)
	passes := [][2]int{{0, 1}} // each a first row and a step
	if f.interlaced {
		passes = [][2]int{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
	}
	row := make([]byte, f.size.X)
	for _, pass := range passes {
		for y := pass[0]; y < f.size.Y; y += pass[1] {
			if _, err := io.ReadFull(stream, row); err != nil {
				return nil, err
			}
			if y < f.shown.Dy() {
				copy(img.Pix[y*img.Stride:][:img.Stride], row)
			}
		}
	}
	img.Palette = f.colours(img.Pix)
	return img, nil
}

// colours returns the palette, with clear entries for any indices past its end.
func (f gifFrame) colours(indices []byte) color.Palette {
	entries := len(f.palette) / 3
	for _, index := range indices {
		entries = max(entries, int(index)+1)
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
