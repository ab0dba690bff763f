package tiff

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math/bits"
	"slices"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/image/tiff/lzw"

	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/imagefile/internal/fax"
)

// A compression is a way to pack a tile.
type compression struct {
	unpack    func(p *Page, dst, src []byte, size image.Point) error // fills dst
	bestRatio int                                                    // the most that a byte can unpack to
	predicted bool                                                   // whether a predictor may go with it
	jpeg      bool
	none      bool
}

func compressionOf(method int) (compression, error) {
	switch method {
	case 1:
		return compression{unpack: streamed(func(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(r), nil }), bestRatio: 1, none: true}, nil
	case 2, 3, 4:
		return compression{unpack: (*Page).unpackFax, bestRatio: 1 << 15}, nil // a row may take one bit
	case 5:
		open := func(r io.Reader) (io.ReadCloser, error) { return lzw.NewReader(r, lzw.MSB, 8), nil }
		return compression{unpack: streamed(open), bestRatio: 4096, predicted: true}, nil
	case 7:
		return compression{unpack: (*Page).unpackJPEG, bestRatio: 2048, jpeg: true}, nil
	case 8, 32946:
		return compression{unpack: streamed(zlib.NewReader), bestRatio: 1032, predicted: true}, nil
	case 32773:
		return compression{unpack: (*Page).unpackRuns, bestRatio: 64}, nil
	case 50000:
		return compression{unpack: streamed(openZstandard), bestRatio: 1 << 15, predicted: true}, nil
	}
	name, known := map[int]string{6: "old JPEG", 34712: "JPEG 2000", 34925: "LZMA", 50001: "WebP"}[method]
	if !known {
		name = fmt.Sprintf("type %d", method)
	}
	return compression{}, UnsupportedError(name + " compression")
}

func streamed(open func(io.Reader) (io.ReadCloser, error)) func(*Page, []byte, []byte, image.Point) error {
	return func(_ *Page, dst, src []byte, _ image.Point) error {
		r, err := open(bytes.NewReader(src))
		if err != nil {
			return err
		}
		defer r.Close()
		_, err = io.ReadFull(r, dst)
		return err
	}
}

func openZstandard(r io.Reader) (io.ReadCloser, error) {
	const widestWindow = 128 << 20
	d, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(widestWindow))
	if err != nil {
		return nil, err
	}
	return d.IOReadCloser(), nil
}

// unpack returns the rows of one plane of a tile.
func (p *Page) unpack(index int, size image.Point) ([]byte, error) {
	src := p.data[p.offsets[index]:][:p.lengths[index]]
	const lowBitFirst = 2
	if p.number(tagFillOrder, 1) == lowBitFirst && !p.compression.jpeg {
		src = slices.Clone(src)
		for i, b := range src {
			src[i] = bits.Reverse8(b)
		}
	}
	if p.photometric == lumaChroma && !p.compression.jpeg {
		return p.unpackLumaChroma(src, size)
	}
	if p.compression.none && len(src) >= size.Y*p.rowSize() {
		return src, nil // only predictors change rows, and it has none
	}
	rows := make([]byte, size.Y*p.rowSize())
	return rows, p.compression.unpack(p, rows, src, size)
}

// rowSize returns the bytes in a row of one plane of a tile.
func (p *Page) rowSize() int { return (p.tile.X*(p.samples/p.planes)*p.depth + 7) / 8 }

func (p *Page) unpackRuns(dst, src []byte, _ image.Point) error {
	for len(dst) > 0 {
		if len(src) < 2 {
			return io.ErrUnexpectedEOF
		}
		switch n := int(int8(src[0])); {
		case n == -128:
			src = src[1:]
		case n < 0:
			run := dst[:min(1-n, len(dst))]
			for i := range run {
				run[i] = src[1]
			}
			dst, src = dst[len(run):], src[2:]
		default:
			copied := copy(dst, src[1:min(2+n, len(src))])
			dst, src = dst[copied:], src[1+copied:]
		}
	}
	return nil
}

func (p *Page) unpackFax(dst, src []byte, size image.Point) error {
	if p.samples != 1 || p.depth != 1 {
		return errors.New("a fax has more than a bit a pixel")
	}
	coding := map[int]fax.Coding{2: fax.Runs, 3: fax.Group3, 4: fax.Group4}[p.number(tagCompression, 0)]
	if coding == fax.Group3 && p.number(tagFaxOptions, 0)&1 != 0 {
		coding = fax.Group3Mixed
	}
	return fax.Decode(dst, src, size.X, coding)
}

// unpackJPEG gives RGB for luma and chroma, and any other samples as they are.
func (p *Page) unpackJPEG(dst, src []byte, size image.Point) error {
	// The tables that the tiles share are a file of their own, from start marker to end marker.
	if tables := p.fields[tagJPEGTables].bytes; len(tables) > 4 && len(src) > 2 {
		src = slices.Concat(tables[:len(tables)-2], src[2:])
	}
	frame, err := fastjpeg.ParseFrame(src)
	if err != nil {
		return err
	}
	samples := p.samples / p.planes
	if frame.Size.X != size.X || frame.Size.Y < size.Y || frame.Size.Y > p.tile.Y+32 || len(frame.Channels) != samples || p.depth != 8 {
		return errors.New("a JPEG in it does not fit its place")
	}
	if p.photometric == lumaChroma && (p.samples != 3 || p.planes != 1) {
		return UnsupportedError("luma and chroma in an unusual layout")
	}
	picture, err := fastjpeg.Open(src, fastjpeg.Options{Stored: p.photometric != lumaChroma})
	if err != nil {
		return err
	}
	pix := picture.Decode().Pix
	for i := range size.X * size.Y {
		copy(dst[samples*i:][:samples], pix[4*i:])
	}
	return nil
}
