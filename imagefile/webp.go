package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"

	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

func isWebP(data []byte) bool {
	return len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP"
}

// webpChunk returns a reader of the first chunk of that name, or nil.
func webpChunk(data []byte, name string) io.Reader {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	for err == nil {
		var id riff.FourCC
		var body io.Reader
		if id, _, body, err = chunks.Next(); string(id[:]) == name {
			return body
		}
	}
	return nil
}

func measureWebP(data []byte) (claim, error) {
	if webpChunk(data, "ANIM") != nil {
		return claim{}, unsupportedError("is animated; save it as a GIF or as numbered PNG files")
	}
	c, err := claimOf(webp.DecodeConfig, data)
	c.leastBytes, c.extraBits = 8+u32(data[4:]), 32
	// A lossless file of one colour is tiny at any size; a lossy one is not.
	if webpChunk(data, "VP8 ") != nil {
		c.leastBytes = max(c.leastBytes, c.pixels()/8192)
	}
	return c, err
}

func webpSpace(data []byte) *icc.Space {
	chunk := webpChunk(data, "ICCP")
	if chunk == nil {
		return nil
	}
	profile, _ := io.ReadAll(chunk) // Parse judges what there is
	return icc.Parse(profile)
}

func decodeWebP(data []byte) (*Image, error) {
	decoded, err := webp.Decode(bytes.NewReader(data))
	switch lossy := decoded.(type) {
	case nil:
		return nil, err
	case *image.YCbCr:
		decoded = fromLimitedRange(&image.NYCbCrA{YCbCr: *lossy})
	case *image.NYCbCrA:
		decoded = fromLimitedRange(lossy)
	}
	return imageOf(decoded), nil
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
