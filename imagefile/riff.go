package imagefile

import (
	"image"
	"iter"
	"slices"
)

// A WebP is a RIFF file: a header, then chunks that each start on an even byte.
const riffHeaderSize = 12

// The flags of a WebP's extended header.
const (
	webpAnimated = 0x02
	webpHasXMP   = 0x04
	webpHasEXIF  = 0x08
	webpHasAlpha = 0x10
)

// The flags of a frame.
const (
	webpWipes    = 1
	webpReplaces = 2
)

// riffChunks yields the name and body of each chunk, as far as they are whole.
func riffChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := data; len(rest) >= 8; {
			end := 8 + u32(rest[4:])
			if end > len(rest) || !yield(string(rest[:4]), rest[8:end]) {
				return
			}
			rest = rest[min(end+end&1, len(rest)):]
		}
	}
}

// riffChunk returns the body of the first chunk of that name, or nil.
func riffChunk(data []byte, name string) []byte {
	for found, body := range riffChunks(data) {
		if found == name {
			return body
		}
	}
	return nil
}

func appendRIFFChunk(data []byte, name string, body []byte) []byte {
	data = append(appendU32(append(data, name...), len(body)), body...)
	return append(data, make([]byte, len(body)&1)...)
}

// webpStart returns a file's header and first chunks, which so many more bytes will follow.
func webpStart(chunks []byte, more int) []byte {
	return slices.Concat(appendU32([]byte("RIFF"), 4+len(chunks)+more), []byte("WEBP"), chunks)
}

func webpExtendedHeader(size image.Point, flags byte) []byte {
	return appendRIFFChunk(nil, "VP8X", appendU24([]byte{flags, 0, 0, 0}, size.X-1, size.Y-1))
}
