package fastpng

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"image"
	"io"

	"github.com/klauspost/compress/flate"

	"example.com/glview/internal/base/raster"
)

// IsCommon reports whether [File.Decode] reads the file: 8-bit RGB or RGBA that
// is not interlaced, and has no transparent colour.
func (f *File) IsCommon() bool {
	return f.Depth == 8 && !f.Interlaced && (f.layout == RGBA || f.layout == RGB && f.transparency == nil)
}

// Decode returns the pixels of the picture or of a frame. The caller must have
// checked that the size is one it can afford. One core inflates batches of rows
// while another unfilters them.
func (f *File) Decode(size image.Point, stream []Chunk) (*image.NRGBA, error) {
	rows, err := inflate(stream)
	if err != nil {
		return nil, err
	}
	const batchSize, batches = 128 << 10, 4
	rowSize := 1 + size.X*f.layout.pixelSize()
	batchRows := min(batchSize/rowSize+1, size.Y)

	free, filled := make(chan []byte, batches), make(chan []byte, batches)
	for range batches {
		free <- nil // made when first needed
	}
	img, _ := raster.New(size)
	restored := make(chan error)
	go func() { restored <- f.restore(img, rowSize, filled, free) }()
	for y := 0; y < size.Y; y += batchRows {
		batch := <-free
		if batch == nil {
			batch = make([]byte, batchRows*rowSize+1)
		}
		batch = batch[:min(batchRows, size.Y-y)*rowSize]
		if _, err = io.ReadFull(rows, batch); err != nil {
			break
		}
		filled <- batch
	}
	close(filled)
	if err = cmp.Or(err, <-restored); err != nil {
		return nil, err
	}
	return img, nil
}

// inflate returns the filtered rows. The chunks' own checksums vouch for them,
// so like browsers it looks neither at zlib's, nor at what follows the last row.
func inflate(stream []Chunk) (io.Reader, error) {
	var bodies []io.Reader
	for _, c := range stream {
		if !c.sound() {
			return nil, errors.New("its pixels do not match their checksum")
		}
		bodies = append(bodies, bytes.NewReader(c.body[c.skip:]))
	}
	deflated := bufio.NewReaderSize(io.MultiReader(bodies...), 32<<10)
	const zlibHeaderSize = 2
	if _, err := deflated.Discard(zlibHeaderSize); err != nil {
		return nil, io.ErrUnexpectedEOF
	}
	return flate.NewReader(deflated), nil
}

// restore unfilters batches into img. It returns each to free even after an
// error, so that the inflater is never left waiting.
func (f *File) restore(img *image.NRGBA, rowSize int, filled <-chan []byte, free chan<- []byte) (err error) {
	r := restorer{pixelSize: f.layout.pixelSize()}
	if f.layout == RGB {
		r.alpha = 0xff << 24
	}
	above, rest := make([]byte, img.Stride), img.Pix
	for batch := range filled {
		for at := 0; at < len(batch) && err == nil; at += rowSize {
			row := rest[:img.Stride]
			err = r.restore(row, above, batch[at:cap(batch)])
			above, rest = row, rest[img.Stride:]
		}
		free <- batch
	}
	return err
}
