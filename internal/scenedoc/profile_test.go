package scenedoc

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"testing"
)

func inDisplayP3(png []byte) []byte {
	const afterHeader = 33
	chunk := []byte("\x00\x00\x00\x04cICP\x0c\x0d\x00\x01")
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Insert(png, afterHeader, chunk...)
}

func TestAScreenIsKeyedInSRGB(t *testing.T) {
	enterFixtures(t)
	write(t, "p3.png", inDisplayP3(encode(t, studio(green))))
	l := frameOf(t, Options{}, "p3.png", "{image: p3.png, key: screen}").Layers
	if l[0].Picture != l[1].Picture || l[1].Picture.Row(0)[0] == green {
		t.Errorf("the screen is keyed as %v", l[1].Picture.Row(0)[0])
	}
}

func TestOnlyAProfileMakesTwoReadingsDiffer(t *testing.T) {
	enterFixtures(t)
	stored := color.NRGBA{R: 200, G: 100, B: 50, A: 255}
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.SetNRGBA(0, 0, stored)
	write(t, "p3.png", inDisplayP3(encode(t, img)))

	l := frameOf(t, Options{}, "p3.png", "{image: p3.png, key: red}", "a.png", "{image: a.png, key: red}").Layers
	if seen, keyed := l[0].Picture.Row(0)[0], l[1].Picture.Row(0)[0]; seen == stored || keyed != stored {
		t.Errorf("%v is seen as %v, and keyed as %v", stored, seen, keyed)
	}
	if l[2].Picture != l[3].Picture {
		t.Error("a picture with no profile was decoded twice")
	}
}
