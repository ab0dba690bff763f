package fastjpeg

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"slices"

	"example.com/glview/imagefile/internal/strips"
)

// Encode writes an opaque picture as a baseline JPEG of a quality from 1 to 100.
func Encode(w io.Writer, img *image.NRGBA, quality int) error {
	size := img.Rect.Size()
	newEncoder := func() strips.Encoder[[]byte] {
		var file bytes.Buffer
		return func(y0, y1 int) ([]byte, error) {
			file.Reset()
			// The encoder is fast only for RGBA, which an opaque NRGBA also is.
			part := (*image.RGBA)(img).SubImage(image.Rect(0, y0, size.X, y1).Add(img.Rect.Min))
			if err := jpeg.Encode(&file, part, &jpeg.Options{Quality: quality}); err != nil {
				return nil, err
			}
			return splice(file.Bytes(), y0, y1, size.Y)
		}
	}
	return strips.Encode(size, newEncoder, func(part []byte) error {
		_, err := w.Write(part)
		return err
	})
}

// splice turns a file of the rows [y0, y1) into their part of a whole picture's.
func splice(file []byte, y0, y1, height int) ([]byte, error) {
	h, ok := parseHeader(file)
	if !ok {
		return nil, errors.New("the JPEG encoder did not write a baseline file")
	}
	stripHeight, coded := strips.Height(h.size.X), file[len(h.bytes):]
	if y1 < height {
		coded[len(coded)-1] = markerRestart + byte(y0/stripHeight%restartCycle) // in place of the end
	}
	if y0 > 0 {
		return coded, nil
	}
	interval := h.unitsAcross() * stripHeight / h.unit.Y
	head := slices.Insert(h.withHeight(height), h.scanAt, 0xff, markerInterval, 0, 4, byte(interval>>8), byte(interval))
	return append(head, coded...), nil
}
