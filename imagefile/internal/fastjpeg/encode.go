package fastjpeg

import (
	"image"
	"io"
	"iter"

	"example.com/glview/imagefile/internal/jpeghuff"
	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/raster"
)

// An encoder writes a baseline file with chroma halved each way. A restart marker
// resets all of a coder's state, so the strips between them are coded apart.
type encoder struct {
	w            io.Writer
	size         image.Point
	stripHeight  int
	quantiser    *jpegkernel.Quantiser
	luma, chroma *jpeghuff.Book
}

// newEncoder writes the file's header. Quality is from 1 to 100.
func newEncoder(w io.Writer, size image.Point, quality int) (*encoder, error) {
	t, segments := standardTables(quality)
	e := &encoder{
		w: w, size: size, stripHeight: strips.Height(size.X), quantiser: jpegkernel.NewQuantiser(t.divisors[0], t.divisors[1]),
		luma: jpeghuff.NewBook(t.codes[0], t.codes[acClass]), chroma: jpeghuff.NewBook(t.codes[1], t.codes[acClass+1]),
	}
	interval := (size.X + unitSide - 1) / unitSide * e.stripHeight / unitSide
	head := append([]byte{0xff, markerStart}, segments...)
	head = AppendSegment(head, markerBaseline, 8, byte(size.Y>>8), byte(size.Y), byte(size.X>>8), byte(size.X), 3,
		1, 0x22, 0, // a channel's id, its blocks in a unit, and its divisors
		2, 0x11, 1,
		3, 0x11, 1)
	head = AppendSegment(head, markerInterval, byte(interval>>8), byte(interval))
	head = AppendSegment(head, markerScan, 3,
		1, 0x00, // a channel's id, and its Huffman tables
		2, 0x11,
		3, 0x11,
		0, 63, 0)
	return e, e.write(head)
}

func (e *encoder) write(part []byte) error {
	_, err := e.w.Write(part)
	return err
}

// Encode writes src without its alpha. Memory is nil unless src is one of a series.
func Encode(w io.Writer, src raster.Grid, quality int, memory *strips.Memory) error {
	e, err := newEncoder(w, src.Size, quality)
	if err != nil {
		return err
	}
	return strips.EncodeAfter(memory, quality, src, func(src raster.Grid) strips.Encoder[[]byte] {
		c := e.newCoder(memory)
		return func(y0, y1 int) ([]byte, error) {
			c.out = c.out[:0]
			c.code(src.Sub(image.Rect(0, y0, src.Size.X, y1)), y0)
			return c.out, nil
		}
	}, e.write)
}

// EncodeBands writes the same file as [Encode], from a function that yields the
// rows [y0, y1) in bands. Their tops are multiples of [BandHeight], as y0 is.
func EncodeBands(w io.Writer, size image.Point, bands func(y0, y1 int) iter.Seq[*image.NRGBA], quality int) error {
	e, err := newEncoder(w, size, quality)
	if err != nil {
		return err
	}
	return strips.Encode(size.Y, runHeight(size, e.stripHeight), func() strips.Encoder[[]byte] {
		c := e.newCoder(nil)
		return func(y0, y1 int) ([]byte, error) {
			c.out = c.out[:0]
			for band := range bands(y0, y1) {
				c.code(raster.View(band), band.Rect.Min.Y)
			}
			return c.out, nil
		}
	}, e.write)
}
