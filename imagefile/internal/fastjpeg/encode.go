package fastjpeg

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"slices"

	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/raster"
)

// Encode writes src, without its alpha, as a baseline JPEG with chroma halved
// each way. Quality is from 1 to 100. Memory is nil unless src is one of a series.
func Encode(w io.Writer, src raster.Grid, quality int, memory *strips.Memory) error {
	h, err := modelHeader(quality)
	if err != nil {
		return err
	}
	h.size = src.Size
	stripHeight := strips.Height(src.Size.X)
	interval := h.unitsAcross() * stripHeight / unitSide
	head := slices.Insert(h.withHeight(src.Size.Y), h.scanAt, 0xff, markerInterval, 0, 4, byte(interval>>8), byte(interval))
	write := func(part []byte) error {
		_, err := w.Write(part)
		return err
	}
	if err := write(head); err != nil {
		return err
	}
	luma, colour := newTables(h)
	return strips.EncodeAfter(memory, quality, src, func(src raster.Grid) strips.Encoder[[]byte] {
		coder := stripCoder{luma: luma, colour: colour, memory: memory}
		return func(y0, y1 int) ([]byte, error) {
			next := markerRestart + byte(y0/stripHeight%restartCycle)
			if y1 == src.Size.Y {
				next = markerEnd
			}
			return coder.code(src, y0, y1, next), nil
		}
	}, write)
}

// modelHeader returns the header that image/jpeg would write. It holds the
// standard's tables, already scaled to the quality.
func modelHeader(quality int) (header, error) {
	var model bytes.Buffer
	if err := jpeg.Encode(&model, image.NewRGBA(image.Rect(0, 0, 1, 1)), &jpeg.Options{Quality: quality}); err != nil {
		return header{}, err
	}
	h, ok := parseHeader(model.Bytes())
	if !ok || h.unit != image.Pt(unitSide, unitSide) {
		return header{}, errors.New("image/jpeg wrote a header of an unexpected kind")
	}
	return h, nil
}
