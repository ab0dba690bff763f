package imagefile

import (
	"bytes"
	"io"
	"slices"

	"example.com/glview/imagefile/internal/credit"
	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/imagefile/internal/fastpng"
	"example.com/glview/imagefile/internal/heif"
)

// A Credit is a picture's author and copyright tags. Either may be empty.
type Credit struct{ Author, Copyright string }

// What comes before each kind of metadata.
const (
	exifPrefix      = "Exif\x00\x00"
	jpegXMPPrefix   = "http://ns.adobe.com/xap/1.0/\x00"
	photoshopPrefix = "Photoshop 3.0\x00"
	pngXMPKeyword   = "XML:com.adobe.xmp"
)

// bareEXIF drops a prefix that only JPEG should have, but programs copy to other formats.
func bareEXIF(exif []byte) []byte {
	if bytes.HasPrefix(exif, []byte(exifPrefix[:5])) {
		return exif[min(len(exifPrefix), len(exif)):]
	}
	return exif
}

// creditIn prefers XMP, which alone is sure to be in Unicode.
func creditIn(xmp, exif []byte) credit.Tags {
	return credit.FromXMP(xmp).Or(credit.FromEXIF(bareEXIF(exif)))
}

func jpegCredit(data []byte) credit.Tags {
	segment := func(prefix string) []byte {
		for s := range fastjpeg.Segments(data) {
			if body, ok := bytes.CutPrefix(s.Body, []byte(prefix)); ok {
				return body
			}
		}
		return nil
	}
	return creditIn(segment(jpegXMPPrefix), segment(exifPrefix)).Or(credit.FromPhotoshop(segment(photoshopPrefix)))
}

func pngCredit(data []byte) credit.Tags {
	texts := fastpng.Texts(data, pngXMPKeyword, "Author", "Copyright")
	return creditIn(texts[0], fastpng.Find(data, "eXIf")).Or(credit.FromText(texts[1], texts[2]))
}

func webpCredit(data []byte) credit.Tags {
	return creditIn(webpChunk(data, "XMP "), webpChunk(data, "EXIF"))
}

func heifCredit(data []byte) credit.Tags {
	file, err := heif.Parse(data)
	if err != nil {
		return credit.Tags{}
	}
	return creditIn(file.XMP, file.EXIF)
}

// inJPEG returns a writer that adds the tags to the file that goes through it.
func (c Credit) inJPEG(w io.Writer) io.Writer {
	if c == (Credit{}) {
		return w
	}
	const app1, startMarkerSize = 0xe1, 2
	segments := fastjpeg.AppendSegment(nil, app1, append([]byte(exifPrefix), credit.Tags(c).EXIF()...)...)
	segments = fastjpeg.AppendSegment(segments, app1, append([]byte(jpegXMPPrefix), credit.Tags(c).XMP()...)...)
	return &inserter{w, startMarkerSize, segments}
}

// inPNG is the same for a PNG.
func (c Credit) inPNG(w io.Writer) io.Writer {
	if c == (Credit{}) {
		return w
	}
	chunks := fastpng.AppendChunk(nil, "eXIf", credit.Tags(c).EXIF())
	for _, pair := range [][2]string{{pngXMPKeyword, string(credit.Tags(c).XMP())}, {"Author", c.Author}, {"Copyright", c.Copyright}} {
		if pair[1] != "" {
			chunks = fastpng.AppendChunk(chunks, "iTXt", []byte(pair[0]+"\x00\x00\x00\x00\x00"+pair[1])) // not deflated, and in no language
		}
	}
	return &inserter{w, fastpng.HeaderSize, chunks}
}

// webpChunks returns the chunks that end a WebP, and the flags that announce them.
func (c Credit) webpChunks() (chunks []byte, flags byte) {
	if c == (Credit{}) {
		return nil, 0
	}
	chunks = appendRIFFChunk(nil, "EXIF", credit.Tags(c).EXIF())
	return appendRIFFChunk(chunks, "XMP ", credit.Tags(c).XMP()), webpHasEXIF | webpHasXMP
}

// An inserter adds bytes to a stream, after so many of its own.
type inserter struct {
	w     io.Writer
	after int
	bytes []byte
}

func (i *inserter) Write(p []byte) (int, error) {
	if i.bytes == nil || len(p) < i.after {
		i.after -= len(p)
		return i.w.Write(p)
	}
	joined := slices.Concat(p[:i.after], i.bytes, p[i.after:])
	i.bytes = nil
	if _, err := i.w.Write(joined); err != nil {
		return 0, err
	}
	return len(p), nil
}
