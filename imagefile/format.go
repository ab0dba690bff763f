// Package imagefile reads and writes picture files.
//
// A file is read according to its content, whatever its name, and written in
// the format that its name's ending asks for.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// A format is one row of the table of file formats.
type format struct {
	name    string
	endings []string // in lower case, the usual one first
	alpha   bool     // whether a written file keeps transparency

	matches func(data []byte) bool
	header  func(io.Reader) (image.Config, error)
	vet     func(data []byte, size image.Point) ([]byte, error) // if set, sees the file before decode
	decode  func(data []byte) (*Image, error)
	encode  func(io.Writer, *image.NRGBA, Options) error
}

func formats() []format {
	return []format{
		{
			name: "PNG", endings: []string{".png"}, alpha: true,
			matches: startsWith("\x89PNG\r\n\x1a\n"),
			header:  png.DecodeConfig, decode: still(png.Decode), encode: encodePNG,
		},
		{
			name: "JPEG", endings: []string{".jpg", ".jpeg"},
			matches: startsWith("\xff\xd8\xff"),
			header:  jpeg.DecodeConfig, decode: still(jpeg.Decode), encode: encodeJPEG,
		},
		{
			name: "GIF", endings: []string{".gif"}, alpha: true,
			matches: startsWith("GIF8"),
			header:  gif.DecodeConfig, vet: vetGIF, decode: decodeGIF, encode: encodeGIF,
		},
	}
}

func startsWith(magic string) func([]byte) bool {
	return func(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }
}

func formatOfContent(data []byte) (format, error) {
	if len(data) == 0 {
		return format{}, errors.New("the file is empty")
	}
	var names []string
	for _, f := range formats() {
		if f.matches(data) {
			return f, nil
		}
		names = append(names, f.name)
	}
	return format{}, fmt.Errorf("not a picture in a known format; save it as one of %s", strings.Join(names, ", "))
}

func formatOfName(path string) (format, error) {
	ending := strings.ToLower(filepath.Ext(path))
	var endings []string
	for _, f := range formats() {
		if slices.Contains(f.endings, ending) {
			return f, nil
		}
		endings = append(endings, f.endings...)
	}
	return format{}, fmt.Errorf("%s: the name's ending picks the format; use one of %s", path, strings.Join(endings, ", "))
}
