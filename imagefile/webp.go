package imagefile

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"io"
	"time"

	"golang.org/x/image/webp"

	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

func isWebP(data []byte) bool {
	return len(data) >= riffHeaderSize && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP"
}

func webpChunk(data []byte, name string) []byte { return riffChunk(data[riffHeaderSize:], name) }

func webpOrientation(data []byte) orientation { return orientationIn(webpChunk(data, "EXIF")) }

func webpSpace(data []byte) *icc.Space { return icc.Parse(webpChunk(data, "ICCP")) }

func measureWebP(data []byte) (claim, error) {
	a, err := animationOfWebP(data)
	if a != nil || err != nil {
		return a.measure(), err
	}
	c, err := claimOf(webp.DecodeConfig, data)
	c.leastBytes, c.extraBits = 8+u32(data[4:]), 32
	// A lossless file of one colour is tiny at any size; a lossy one is not.
	if webpChunk(data, "VP8 ") != nil {
		c.leastBytes, c.opaque = max(c.leastBytes, c.pixels()/8192), webpChunk(data, "ALPH") == nil
	}
	return c, err
}

func decodeWebP(data []byte) (*Image, error) {
	a, err := animationOfWebP(data)
	if err != nil {
		return nil, err
	}
	if a != nil {
		return a.image()
	}
	header, err := claimOf(webp.DecodeConfig, data)
	if err != nil {
		return nil, err
	}
	decoded, err := decodeWebPPixels(header.size, data[riffHeaderSize:])
	if err != nil {
		return nil, err
	}
	return imageOf(decoded), nil
}

// animationOfWebP returns nil for a still.
func animationOfWebP(data []byte) (*animation, error) {
	const frameHeaderSize = 16
	header, loop := webpChunk(data, "VP8X"), webpChunk(data, "ANIM")
	if len(header) < 10 || header[0]&webpAnimated == 0 {
		return nil, nil
	}
	a, end := &animation{size: image.Pt(u24(header[4:])+1, u24(header[7:])+1)}, 8+u32(data[4:])
	if len(loop) < 6 || end > len(data) || end < riffHeaderSize {
		return a, io.ErrUnexpectedEOF
	}
	a.plays = u16(loop[4:])
	for name, body := range riffChunks(data[riffHeaderSize:end]) {
		if name != "ANMF" || len(body) < frameHeaderSize || len(a.patches) > maxFrames {
			continue
		}
		size := image.Pt(u24(body[6:])+1, u24(body[9:])+1)
		p := patch{
			area:  image.Rectangle{Max: size}.Add(image.Pt(2*u24(body), 2*u24(body[3:]))),
			delay: time.Duration(u24(body[12:])) * time.Millisecond, replaces: body[15]&webpReplaces != 0, disposal: disposal(body[15] & webpWipes),
			decode: func() (image.Image, error) { return decodeWebPPixels(size, body[frameHeaderSize:]) },
		}
		if !p.area.In(image.Rectangle{Max: a.size}) {
			return a, errors.New("a frame lies outside the picture")
		}
		a.patches = append(a.patches, p)
	}
	if a.patches == nil {
		return a, errors.New("it has no frames")
	}
	return a, nil
}

// decodeWebPPixels reads the chunks of a still or a frame. The library gets
// them under a new header, since not every file's flags are true.
func decodeWebPPixels(size image.Point, chunks []byte) (image.Image, error) {
	var flags byte
	var body []byte
	if alpha := riffChunk(chunks, "ALPH"); alpha != nil && riffChunk(chunks, "VP8L") == nil {
		flags, body = webpHasAlpha, appendRIFFChunk(nil, "ALPH", alpha)
	}
	for name, coded := range riffChunks(chunks) {
		if name == "VP8 " || name == "VP8L" {
			body = appendRIFFChunk(body, name, coded)
			break
		}
	}
	header := webpExtendedHeader(size, flags)
	decoded, err := webp.Decode(io.MultiReader(bytes.NewReader(webpStart(header, len(body))), bytes.NewReader(body)))
	switch lossy := decoded.(type) {
	case *image.YCbCr:
		return fromLimitedRange(&image.NYCbCrA{YCbCr: *lossy}), nil
	case *image.NYCbCrA:
		return fromLimitedRange(lossy), nil
	}
	return decoded, err
}

// fromLimitedRange converts a lossy WebP's planes. They are BT.601 with luma from
// 16 to 235, which Go's own types would take for JPEG's full range. Chroma is
// interpolated, as browsers do.
func fromLimitedRange(src *image.NYCbCrA) *image.NRGBA {
	img, dst := raster.New(src.Rect.Size())
	// A pixel lies a quarter of the way from its own chroma sample to another.
	other := func(at, length int) int { return min(max(at-1+at&1*2, 0), length-1) / 2 }
	parallel.Rows(dst.Size, func(y int) {
		near, far, row := y/2*src.CStride, other(y, dst.Size.Y)*src.CStride, dst.Row(y)
		for x := range row {
			x0, x1 := x/2, other(x, len(row))
			chroma := func(p []byte) int {
				return 9*int(p[near+x0]) + 3*(int(p[near+x1])+int(p[far+x0])) + int(p[far+x1]) - 16*128
			}
			// The weights have 14 bits of fraction, and the samples 4.
			luma, cb, cr := 19077*16*(int(src.Y[y*src.YStride+x])-16)+1<<17, chroma(src.Cb), chroma(src.Cr)
			level := func(tint int) uint8 { return uint8(min(max((luma+tint)>>18, 0), 255)) }
			row[x] = color.NRGBA{R: level(26149 * cr), G: level(-6419*cb - 13320*cr), B: level(33050 * cb), A: 255}
			if src.A != nil {
				row[x].A = src.A[y*src.AStride+x]
			}
		}
	})
	return img
}
