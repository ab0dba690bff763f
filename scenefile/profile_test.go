package scenefile

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestOnlyAProfileMakesTwoReadingsDiffer(t *testing.T) {
	enterFixtures(t)
	stored := color.NRGBA{R: 200, G: 100, B: 50, A: 255}
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.SetNRGBA(0, 0, stored)
	const afterHeader = 33
	displayP3 := []byte("\x00\x00\x00\x04cICP\x0c\x0d\x00\x01")
	displayP3 = binary.BigEndian.AppendUint32(displayP3, crc32.ChecksumIEEE(displayP3[4:]))
	write(t, "p3.png", slices.Insert(encode(t, img), afterHeader, displayP3...))

	l := frameOf(t, Options{}, "p3.png", "{image: p3.png, key: red}", "a.png", "{image: a.png, key: red}").Layers
	if seen, keyed := l[0].Picture.Row(0)[0], l[1].Picture.Row(0)[0]; seen == stored || keyed != stored {
		t.Errorf("%v is seen as %v, and keyed as %v", stored, seen, keyed)
	}
	if l[2].Picture != l[3].Picture {
		t.Error("a picture with no profile was decoded twice")
	}
}
