package imagefile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/tiff"

	"example.com/glview/imagefile/internal/icc"
)

// The TIFF tags that the decoder hides or overlooks.
const (
	tiffDepth       = 258
	tiffCompression = 259
	tiffPhotometric = 262
	tiffSamples     = 277
	tiffPlanar      = 284
	tiffProfile     = 34675

	tiffFax3 = 3
	tiffFax4 = 4
)

func isTIFF(data []byte) bool { return startsWith("II*\x00")(data) || startsWith("MM\x00*")(data) }

func tiffOrder(data []byte) binary.ByteOrder {
	if data[0] == 'M' {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

// tiffField returns the bytes of a tag of the first page, or nil.
func tiffField(data []byte, tag uint16) []byte {
	const entrySize, short, long = 12, 3, 4
	within := func(at, length int) []byte {
		if at+length > len(data) {
			return nil
		}
		return data[at : at+length]
	}
	order := tiffOrder(data)
	if len(data) < 8 || within(int(order.Uint32(data[4:])), 2) == nil {
		return nil
	}
	directory := int(order.Uint32(data[4:]))
	for i := range int(order.Uint16(data[directory:])) {
		entry := within(directory+2+i*entrySize, entrySize)
		if entry == nil || order.Uint16(entry) != tag {
			continue
		}
		length := int(order.Uint32(entry[4:]))
		switch order.Uint16(entry[2:]) {
		case short:
			length *= 2
		case long: // a small number, where a short is usual
			return order.(binary.AppendByteOrder).AppendUint16(nil, uint16(order.Uint32(entry[8:])))
		}
		if length <= 4 {
			return entry[8:][:length]
		}
		return within(int(order.Uint32(entry[8:])), length)
	}
	return nil
}

func tiffNumber(data []byte, tag uint16, otherwise int) int {
	if field := tiffField(data, tag); len(field) >= 2 {
		return int(tiffOrder(data).Uint16(field))
	}
	return otherwise
}

func measureTIFF(data []byte) (claim, error) {
	const remedy, separated = "; save it as RGB with LZW or Deflate compression, or as a PNG", 5
	method, samples := tiffNumber(data, tiffCompression, 1), tiffNumber(data, tiffSamples, 1)
	// The most that a byte can unpack to. A fax needs only a bit for a row.
	ratios := map[int]int{1: 1, tiffFax3: 1 << 15, tiffFax4: 1 << 15, 5: 4096, 8: deflateRatio, 32946: deflateRatio, 32773: 64}
	switch {
	case ratios[method] == 0:
		return claim{}, unsupportedError("has " + tiffMethodName(method) + " compression" + remedy)
	case samples > 1 && tiffNumber(data, tiffPlanar, 1) != 1:
		return claim{}, unsupportedError("stores each channel apart; save it interleaved, or as a PNG")
	case tiffNumber(data, tiffPhotometric, 0) == separated:
		return claim{}, unsupportedError("is CMYK" + remedy)
	}
	c, err := claimOf(tiff.DecodeConfig, data)
	bits := samples * tiffNumber(data, tiffDepth, 1)
	c.leastBytes, c.extraBits = c.pixels()*bits/8/ratios[method], 3*max(bits, 8)
	return c, err
}

func tiffMethodName(method int) string {
	names := map[int]string{2: "CCITT RLE", 6: "old JPEG", 7: "JPEG", 34712: "JPEG 2000", 34925: "LZMA", 50000: "Zstandard", 50001: "WebP"}
	if name, ok := names[method]; ok {
		return name
	}
	return fmt.Sprintf("type %d", method)
}

func tiffSpace(data []byte) *icc.Space { return icc.Parse(tiffField(data, tiffProfile)) }

func decodeTIFF(data []byte) (*Image, error) {
	decoded, err := tiff.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	switch img := decoded.(type) {
	case *image.Gray:
		// The decoder takes every fax to have white as zero.
		const blackIsZero = 1
		method := tiffNumber(data, tiffCompression, 1)
		if (method == tiffFax3 || method == tiffFax4) && tiffNumber(data, tiffPhotometric, 0) == blackIsZero {
			for i := range img.Pix {
				img.Pix[i] ^= 255
			}
		}
	case *image.Paletted:
		// Many programs widen 255 to 0xff00, which would round to 254.
		for i, c := range img.Palette {
			img.Palette[i] = color.RGBAModel.Convert(c)
		}
	}
	return imageOf(decoded), nil
}
