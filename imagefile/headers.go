package imagefile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image/jpeg"
	"image/png"
	"io"
	"iter"
	"slices"

	"example.com/glview/imagefile/internal/icc"
)

// What PNG and JPEG files say before their pixels.

func measurePNG(data []byte) (claim, error) {
	c, err := claimOf(png.DecodeConfig, data)
	if err != nil {
		return c, err
	}
	depth, colourType, interlaced := int(data[24]), data[25], data[28] != 0
	channels := [...]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[colourType]
	c.leastBytes = c.pixels() * channels * depth / 8 / deflateRatio
	c.extraBits = min(channels*max(depth, 8), 32)
	if depth == 16 {
		c.extraBits = 64
	}
	if interlaced {
		c.extraBits *= 2
	}
	return c, nil
}

// pngChunk returns the body of a chunk that comes before the pixels, or nil.
func pngChunk(data []byte, name string) []byte {
	for data = data[8:]; len(data) >= 12 && string(data[4:8]) != "IDAT"; {
		end := 8 + int(binary.BigEndian.Uint32(data))
		if end+4 > len(data) {
			break
		}
		if string(data[4:8]) == name {
			return data[8:end]
		}
		data = data[end+4:]
	}
	return nil
}

func pngSpace(data []byte) *icc.Space {
	if codes := pngChunk(data, "cICP"); len(codes) == 4 {
		if space := icc.FromCodes(codes[0], codes[1]); space != nil {
			return space
		}
	}
	const maxProfileBytes = 4 << 20
	_, packed, _ := bytes.Cut(pngChunk(data, "iCCP"), []byte{0, 0}) // the end of its name, and the method
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, _ := io.ReadAll(io.LimitReader(unpacker, maxProfileBytes)) // Parse judges what there is
	return icc.Parse(profile)
}

func measureJPEG(data []byte) (claim, error) {
	c, err := claimOf(jpeg.DecodeConfig, data)
	c.leastBytes = c.pixels() / 64 / 8 // a bit for each block
	for marker, body := range jpegSegments(data) {
		const baseline, progressive = 0xc0, 0xc2
		if marker >= baseline && marker <= progressive && len(body) > 5 {
			c.extraBits = 8 * int(body[5]) // a plane for each component
			if marker == progressive {
				c.extraBits *= 5 // and all its coefficients
			}
		}
	}
	return c, err
}

// jpegSegments yields the marker and body of each segment before the first scan.
func jpegSegments(data []byte) iter.Seq2[byte, []byte] {
	const startOfScan = 0xda
	return func(yield func(byte, []byte) bool) {
		for rest := data[2:]; len(rest) >= 4; {
			if rest[0] != 0xff || rest[1] == 0xff { // padding
				rest = rest[1:]
				continue
			}
			end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
			if rest[1] == startOfScan || end < 4 || end > len(rest) || !yield(rest[1], rest[4:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func jpegSpace(data []byte) *icc.Space {
	const app2 = 0xe2
	var parts [256][]byte
	for marker, body := range jpegSegments(data) {
		if part, ok := bytes.CutPrefix(body, []byte("ICC_PROFILE\x00")); ok && marker == app2 && len(part) > 2 {
			parts[part[0]] = part[2:] // after its number and the count
		}
	}
	return icc.Parse(slices.Concat(parts[:]...))
}
