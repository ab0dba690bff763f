package fastjpeg

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"slices"

	"example.com/glview/internal/base/parallel"
)

// Decode returns the picture in a JPEG file. The caller must have checked that
// its size is one it can afford.
func Decode(data []byte) (image.Image, error) {
	if parts, ok := decodeParts(cut(data)); ok {
		return parts.toRGB(), nil
	}
	img, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return decodeIrregular(data)
	}
	if whole, ok := smoothable(img); ok {
		return stack{whole}.toRGB(), nil
	}
	return img, nil
}

// decodeParts decodes files in parallel. If any is damaged, the decoder does
// better with the whole, where it can look for the next restart marker.
func decodeParts(files []io.Reader) (parts stack, ok bool) {
	parts = make(stack, len(files))
	parallel.Each(len(files), func(i int) {
		if img, err := jpeg.Decode(files[i]); err == nil {
			parts[i], _ = smoothable(img)
		}
	})
	return parts, len(parts) > 0 && !slices.Contains(parts, nil)
}

// cut divides a file into files of equal height, bar the last, or returns nil.
// Each starts on a row of units, and where the restart markers' cycle does.
func cut(data []byte) []io.Reader {
	const mostParts = 32 // each has a copy of the header, which may be long
	h, ok := parseHeader(data)
	if !ok || h.interval == 0 {
		return nil
	}
	cycle, rows := restartCycle*h.interval, h.size.Y/h.unit.Y/mostParts+1
	for rows*h.unit.Y < h.size.Y && rows*h.unitsAcross()%cycle != 0 {
		rows++
	}
	height := rows * h.unit.Y
	if height >= h.size.Y || len(h.bytes)*(h.size.Y/height) > 4*len(data) {
		return nil
	}
	var files []io.Reader
	rest := data[len(h.bytes):]
	for y := 0; y < h.size.Y; y += height {
		coded := rest
		if y+height < h.size.Y {
			end, ok := afterRestarts(rest, rows*h.unitsAcross()/h.interval)
			if !ok {
				return nil
			}
			coded, rest = rest[:end-2], rest[end:]
		}
		head := h.withHeight(min(height, h.size.Y-y))
		files = append(files, io.MultiReader(bytes.NewReader(head), bytes.NewReader(coded), bytes.NewReader([]byte{0xff, markerEnd})))
	}
	return files
}

// afterRestarts returns the offset just past the nth restart marker, provided
// that they come in turn with no other marker among them.
func afterRestarts(coded []byte, n int) (at int, ok bool) {
	for seen := 0; seen < n; {
		skip := bytes.IndexByte(coded[at:], 0xff)
		if at += skip + 2; skip < 0 || at > len(coded) {
			return 0, false
		}
		switch coded[at-1] {
		case 0: // the 0xff was data
		case markerRestart + byte(seen%restartCycle):
			seen++
		default:
			return 0, false
		}
	}
	return at, true
}
