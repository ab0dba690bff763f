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
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/imagefile/internal/credit"
	"example.com/glview/imagefile/internal/heif"
	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/imagefile/internal/tiff"
)

// A format is one row of the table of file formats.
type format struct {
	name    string
	endings []string // in lower case, the usual one first
	alpha   bool     // whether a written file keeps transparency

	matches func(data []byte) bool
	measure func(data []byte) (claim, error)
	decode  func(data []byte) (*Image, error) // sees only files whose claim has passed

	// In place of decode, for a format that can reduce and turn a picture as it goes.
	decodeAs func(data []byte, halvings int, stored orientation) (*Image, error)

	// Any of these may be unset.
	stream      func(data []byte, opts ReadOptions) (*Photo, error)
	orientation func(data []byte) orientation
	space       func(data []byte) *icc.Space // the colour space that it is tagged with
	credit      func(data []byte) credit.Tags
	encode      func(io.Writer, *image.NRGBA, Options) error
	animate     func(w io.Writer, size image.Point, opts Options) animationEncoder
}

const pngSignature = "\x89PNG\r\n\x1a\n"

// formats lists those with the surest signatures first.
func formats() []format {
	return []format{
		{
			name: "PNG", endings: []string{".png", ".apng"}, alpha: true,
			matches: startsWith(pngSignature), measure: measurePNG, decode: decodePNG,
			orientation: pngOrientation, space: pngSpace, credit: pngCredit, encode: encodePNG, animate: animatePNG,
		},
		{
			name: "JPEG", endings: []string{".jpg", ".jpeg"},
			matches: startsWith("\xff\xd8\xff"), measure: measureJPEG, decodeAs: decodeJPEG, stream: streamJPEG,
			orientation: jpegOrientation, space: jpegSpace, credit: jpegCredit, encode: encodeJPEG,
		},
		{
			name: "GIF", endings: []string{".gif"}, alpha: true,
			matches: startsWith("GIF8"), measure: measureGIF, decode: decodeGIF, encode: encodeGIF, animate: animateGIF,
		},
		{
			name: "WebP", endings: []string{".webp"}, alpha: true,
			matches: isWebP, measure: measureWebP, decode: decodeWebP,
			orientation: webpOrientation, space: webpSpace, credit: webpCredit, encode: encodeWebP, animate: animateWebP,
		},
		{
			name: "TIFF", endings: []string{".tif", ".tiff"},
			matches: tiff.Matches, measure: measureTIFF, decode: decodeTIFF,
			orientation: orientationIn, space: tiffSpace, credit: credit.FromEXIF,
		},
		{name: "AVIF", endings: []string{".avif"}, matches: heif.IsAVIF, measure: measureHEIF, decode: decodeHEIF, credit: heifCredit},
		{name: "HEIC", endings: []string{".heic", ".heif", ".hif"}, matches: heif.IsHEIC, measure: measureHEIF, decode: decodeHEIF, credit: heifCredit},
		{
			name: "BMP", endings: []string{".bmp"}, alpha: true,
			matches: startsWith("BM"), measure: measureBMP, decode: decodeBMP, space: bmpSpace, encode: encodeBMP,
		},
		{name: "ICO", endings: []string{".ico"}, matches: isIcon(icoKind), measure: measureIcon, decode: decodeIcon},
		{name: "CUR", endings: []string{".cur"}, matches: isIcon(curKind), measure: measureIcon, decode: decodeIcon},
		{name: "PCX", endings: []string{".pcx"}, matches: isPCX, measure: measurePCX, decode: decodePCX},
		{name: "TGA", endings: []string{".tga"}, matches: isTGA, measure: measureTGA, decode: decodeTGA},
	}
}

func startsWith(magic string) func([]byte) bool {
	return func(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }
}

func (f format) isNamedBy(path string) bool {
	return slices.Contains(f.endings, strings.ToLower(filepath.Ext(path)))
}

// formatOfContent lets the name decide only between formats that both match.
func formatOfContent(data []byte, name string) (format, error) {
	if len(data) == 0 {
		return format{}, errors.New("the file is empty")
	}
	var names []string
	var found format
	for _, f := range formats() {
		if f.matches(data) && (found.name == "" || f.isNamedBy(name)) {
			found = f
		}
		names = append(names, f.name)
	}
	if found.name == "" {
		return found, unknownFormatError("not a picture in a known format; save it as one of " + strings.Join(names, ", "))
	}
	return found, nil
}

// An unknownFormatError is an [image.ErrFormat] in other words.
type unknownFormatError string

func (e unknownFormatError) Error() string { return string(e) }
func (unknownFormatError) Unwrap() error   { return image.ErrFormat }

func formatOfName(path string) (format, error) {
	var endings []string
	for _, f := range formats() {
		if f.encode == nil {
			continue
		}
		if f.isNamedBy(path) {
			return f, nil
		}
		endings = append(endings, f.endings...)
	}
	return format{}, fmt.Errorf("%s: the name's ending picks the format; use one of %s", path, strings.Join(endings, ", "))
}
