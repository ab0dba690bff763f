package imagefile

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/glview/imagefile/internal/credit"
	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/imagefile/internal/fastpng"
)

func encodedGrey(t *testing.T, format Format, opts Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Encode(&file, image.NewGray(image.Rect(0, 0, 9, 9)), format, opts); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func checkCredit(t *testing.T, name string, file []byte, want Credit) {
	t.Helper()
	info, err := DecodeInfo(file, ReadOptions{})
	if err == nil {
		_, err = Decode(file, ReadOptions{})
	}
	if err != nil || info.Credit != want {
		t.Errorf("%s: got %.40q, %v; want %.40q", name, info.Credit, err, want)
	}
}

func TestCreditIsWrittenAndReadBack(t *testing.T) {
	long := strings.Repeat("&", 4000)
	for _, want := range []Credit{{}, {"Nguyễn <Ánh>", "© 2026 A & B"}, {"Bo", ""}, {"", "CC0"}, {long, long}} {
		for _, format := range []Format{JPEG, PNG, WebP} {
			checkCredit(t, string(format), encodedGrey(t, format, Options{Credit: want}), want)
		}
	}
}

func TestCreditFromEachKindOfMetadata(t *testing.T) {
	want := Credit{"José", "CC0"}
	jpeg, png := encodedGrey(t, JPEG, Options{}), encodedGrey(t, PNG, Options{})
	inJPEG := func(marker byte, body string) []byte {
		return slices.Concat(jpeg[:2], fastjpeg.AppendSegment(nil, marker, []byte(body)...), jpeg[2:])
	}
	texts := fastpng.AppendChunk(fastpng.AppendChunk(nil, "tEXt", []byte("Author\x00Jos\xe9")), "tEXt", []byte("Copyright\x00CC0"))
	for name, file := range map[string][]byte{
		"EXIF": inJPEG(0xe1, exifPrefix+string(credit.Tags(want).EXIF())),
		"XMP":  inJPEG(0xe1, jpegXMPPrefix+`<d xmlns:c="http://purl.org/dc/elements/1.1/" c:creator="José"><c:rights><li>CC0</li><li>libre</li></c:rights>`),
		"IPTC": inJPEG(0xed, photoshopPrefix+"8BIM\x04\x04\x00\x00\x00\x00\x00\x11\x1c\x02\x50\x00\x04Jos\xe9\x1c\x02\x74\x00\x03CC0"),
		"tEXt": slices.Concat(png[:fastpng.HeaderSize], texts, png[fastpng.HeaderSize:]),
	} {
		checkCredit(t, name, file, want)
		for end := range file { // metadata that is cut short must not panic
			if tags := jpegCredit(file[:end]).Or(credit.FromPhotoshop(file[:end])); len(tags.Author) > len(want.Author) {
				t.Errorf("%s, cut at %d, has the author %q", name, end, tags.Author)
			}
		}
	}
}
