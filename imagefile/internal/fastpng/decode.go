package fastpng

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/klauspost/compress/zlib"

	"example.com/glview/internal/base/raster"
)

// A File is a PNG of a kind that this package reads.
type File struct {
	size   image.Point
	layout Layout
	stream []io.Reader // the bodies of its IDAT chunks
}

// Parse accepts a file of 8-bit RGB or RGBA that is not interlaced, has no
// transparent colour, and whose chunks are all sound. Any other is for
// image/png to read, or to find fault with.
func Parse(data []byte) (_ *File, ok bool) {
	data, isPNG := bytes.CutPrefix(data, []byte(signature))
	c, data, ok := cutChunk(data)
	if !isPNG || !ok || c.kind != "IHDR" || len(c.body) != 13 {
		return nil, false
	}
	f := &File{
		size:   image.Pt(int(int32(binary.BigEndian.Uint32(c.body))), int(int32(binary.BigEndian.Uint32(c.body[4:])))),
		layout: Layout(c.body[9]),
	}
	plain := c.body[8] == 8 && string(c.body[10:]) == "\x00\x00\x00"
	if !plain || f.layout != RGB && f.layout != RGBA || min(f.size.X, f.size.Y) <= 0 {
		return nil, false
	}
	for c.kind != "IEND" {
		if c, data, ok = cutChunk(data); !ok || c.kind == "tRNS" {
			return nil, false
		}
		if c.kind == "IDAT" {
			f.stream = append(f.stream, bytes.NewReader(c.body))
		}
	}
	return f, true
}

// Decode returns the file's pixels, and may be called once. The caller must
// have checked that the size is one it can afford. One core inflates batches of
// rows while another unfilters them.
func (f *File) Decode() (*image.NRGBA, error) {
	const batchSize, batches = 128 << 10, 4
	rowSize := 1 + f.size.X*f.layout.pixelSize()
	batchRows := min(batchSize/rowSize+1, f.size.Y)

	free, filled := make(chan []byte, batches), make(chan []byte, batches)
	for range batches {
		free <- nil // made when first needed
	}
	img, _ := raster.New(f.size)
	restored := make(chan error)
	go func() { restored <- f.restore(img, rowSize, filled, free) }()
	err := f.inflate(func(stream io.Reader) error {
		for y := 0; y < f.size.Y; y += batchRows {
			batch := <-free
			if batch == nil {
				batch = make([]byte, batchRows*rowSize+1)
			}
			batch = batch[:min(batchRows, f.size.Y-y)*rowSize]
			if _, err := io.ReadFull(stream, batch); err != nil {
				return err
			}
			filled <- batch
		}
		return nil
	})
	close(filled)
	if err = cmp.Or(err, <-restored); err != nil {
		return nil, err
	}
	return img, nil
}

// inflate has read take the filtered rows, then checks that nothing follows
// them and that their checksum is right.
func (f *File) inflate(read func(io.Reader) error) error {
	stream, err := zlib.NewReader(bufio.NewReaderSize(io.MultiReader(f.stream...), 32<<10))
	if err != nil {
		return err
	}
	if err := read(stream); err != nil {
		return err
	}
	if _, err := io.ReadFull(stream, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errors.New("it has more pixels than its header says"))
	}
	return nil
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
