// Package credit reads and writes a picture's author and copyright, in the three
// kinds of metadata that photographers' programs use: EXIF, XMP and IPTC.
package credit

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/glview/imagefile/internal/tiff"
)

// Tags say who made a picture, and who owns it.
type Tags struct{ Author, Copyright string }

// maxBytes lets both tags fit in one segment of a JPEG, however they are escaped.
const maxBytes = 4000

// The tags of TIFF and EXIF.
const (
	tagArtist    = 315
	tagXMP       = 700
	tagCopyright = 33432
	tagIPTC      = 33723
)

// Or fills in what t lacks.
func (t Tags) Or(other Tags) Tags {
	if t.Author == "" {
		t.Author = other.Author
	}
	if t.Copyright == "" {
		t.Copyright = other.Copyright
	}
	return t
}

// FromText reads stored bytes, which are in UTF-8 or, from older programs, Latin-1.
func FromText(author, copyright []byte) Tags { return Tags{decode(author), decode(copyright)} }

func decode(stored []byte) string {
	if !utf8.Valid(stored) {
		stored, _ = charmap.Windows1252.NewDecoder().Bytes(stored) // every byte means something
	}
	// EXIF parts the photographer's copyright from the editor's with a zero.
	return clip(strings.TrimSpace(string(bytes.ReplaceAll(stored, []byte{0}, []byte{' '}))))
}

func clip(text string) string { return strings.ToValidUTF8(text[:min(len(text), maxBytes)], "") }

// FromEXIF reads an EXIF block or a TIFF file, which may hold the other kinds too.
func FromEXIF(data []byte) Tags {
	fields := tiff.Fields(data, tagArtist, tagCopyright, tagXMP, tagIPTC)
	return FromXMP(fields[2]).Or(FromText(fields[0], fields[1])).Or(FromIPTC(fields[3]))
}

// EXIF returns a block that holds the tags and nothing else.
func (t Tags) EXIF() []byte {
	const headerSize, entrySize, ascii = 8, 12, 2
	type field struct {
		tag  uint16
		text string
	}
	var fields []field
	for _, f := range []field{{tagArtist, t.Author}, {tagCopyright, t.Copyright}} {
		if f.text != "" {
			fields = append(fields, field{f.tag, clip(f.text) + "\x00"})
		}
	}
	order := binary.BigEndian
	block := order.AppendUint16(order.AppendUint32([]byte("MM\x00*"), headerSize), uint16(len(fields)))
	valuesAt := len(block) + entrySize*len(fields) + 4
	var values []byte
	for _, f := range fields {
		block = order.AppendUint32(order.AppendUint16(order.AppendUint16(block, f.tag), ascii), uint32(len(f.text)))
		if len(f.text) <= 4 { // it takes the place of its offset
			block = append(block, (f.text + "\x00\x00\x00")[:4]...)
			continue
		}
		block = order.AppendUint32(block, uint32(valuesAt+len(values)))
		values = append(append(values, f.text...), make([]byte, len(f.text)&1)...)
	}
	return append(order.AppendUint32(block, 0), values...)
}

// FromPhotoshop finds the IPTC records among a JPEG's Photoshop resources.
func FromPhotoshop(resources []byte) Tags {
	_, rest, found := bytes.Cut(resources, []byte("8BIM\x04\x04"))
	if !found || len(rest) == 0 {
		return Tags{}
	}
	const lengthSize = 4
	name := (int(rest[0]) + 2) &^ 1 // with its length, and padded
	return FromIPTC(rest[min(name+lengthSize, len(rest)):])
}

// FromIPTC reads a run of IPTC records.
func FromIPTC(records []byte) Tags {
	const marker, headerSize, application, byLine, copyrightNotice = 0x1c, 5, 2, 80, 116
	var authors [][]byte
	var copyright []byte
	for len(records) >= headerSize && records[0] == marker {
		end := min(headerSize+int(binary.BigEndian.Uint16(records[3:])), len(records))
		switch [2]byte(records[1:]) {
		case [2]byte{application, byLine}:
			authors = append(authors, records[headerSize:end])
		case [2]byte{application, copyrightNotice}:
			copyright = records[headerSize:end]
		}
		records = records[end:]
	}
	return FromText(bytes.Join(authors, []byte("; ")), copyright)
}
