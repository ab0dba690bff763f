package fastpng

import (
	"bytes"
	"compress/zlib"
	"io"
	"slices"
)

// HeaderSize counts the signature and the first chunk, after which others may go.
const HeaderSize = len(signature) + 25

// AppendChunk adds a whole chunk to data.
func AppendChunk(data []byte, kind string, body []byte) []byte {
	file := bytes.NewBuffer(data)
	_ = writeChunk(file, kind, body) // a Buffer takes anything
	return file.Bytes()
}

// Texts returns the first text under each keyword, or nil.
func Texts(data []byte, keywords ...string) [][]byte {
	texts := make([][]byte, len(keywords))
	for c := range chunks(data) {
		if c.kind != "tEXt" && c.kind != "zTXt" && c.kind != "iTXt" {
			continue
		}
		keyword, rest, _ := bytes.Cut(c.body, []byte{0})
		if i := slices.Index(keywords, string(keyword)); i >= 0 && texts[i] == nil && c.sound() {
			texts[i] = append([]byte{}, textIn(c.kind, rest)...)
		}
	}
	return texts
}

// textIn reads what follows a keyword.
func textIn(kind string, rest []byte) []byte {
	switch {
	case kind == "tEXt":
		return rest
	case len(rest) < 2:
		return nil
	case kind == "zTXt":
		return inflateText(rest[1:])
	}
	parts := bytes.SplitN(rest[2:], []byte{0}, 3) // the language, the keyword in it, and the text
	if isDeflated := rest[0] != 0; isDeflated {
		return inflateText(parts[len(parts)-1])
	}
	return parts[len(parts)-1]
}

func inflateText(packed []byte) []byte {
	const maxTextBytes = 1 << 20
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	text, _ := io.ReadAll(io.LimitReader(unpacker, maxTextBytes)) // some is better than none
	return text
}
