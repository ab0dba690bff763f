package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noise(leastAlpha uint8) *image.NRGBA {
	img, grid := raster.New(image.Pt(37, 21))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	for i := range grid.Pix {
		grid.Pix[i].A = max(grid.Pix[i].A, leastAlpha)
	}
	return img
}

func encoded(t *testing.T, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, img))
	return file.Bytes()
}

func TestPNGLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, want := range []*image.NRGBA{noise(0), noise(255)} {
		must(t, imagefile.Write("a.PNG", want, imagefile.Options{}))
		got, err := imagefile.Read("a.PNG")
		must(t, err)
		if d := compare.Pictures(want, raster.Copy(got.Picture)); d != nil || got.Paletted != nil {
			t.Errorf("difference %v, palette %v", d, got.Paletted)
		}
	}
}

func TestJPEGIsKnownByContent(t *testing.T) {
	t.Chdir(t.TempDir())
	grey := color.NRGBA{R: 90, G: 90, B: 90, A: 255}
	img, grid := raster.New(image.Pt(20, 10))
	raster.Fill(grid.Pix, grey)
	must(t, imagefile.Write("a.jpg", img, imagefile.Options{}))
	must(t, os.Rename("a.jpg", "a.png"))
	got, err := imagefile.Read("a.png")
	must(t, err)
	if d := compare.Pictures(img, raster.Copy(got.Picture)); d != nil {
		t.Error(d)
	}
}

func TestPaletteEntriesOfOneColourStayApart(t *testing.T) {
	red, faint := color.NRGBA{R: 255, A: 255}, color.NRGBA{R: 200, G: 100, B: 50, A: 2}
	img := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{red, red, faint})
	copy(img.Pix, []uint8{0, 1, 2})
	got, err := decode(encoded(t, img))
	must(t, err)
	if !bytes.Equal(got.Paletted.Pix, img.Pix) || got.Picture.Row(0)[2] != faint {
		t.Errorf("indices %v, pixels %v", got.Paletted.Pix, got.Picture.Row(0))
	}
}

func TestDecodeExplainsBadFiles(t *testing.T) {
	good := encoded(t, noise(0))
	huge := bytes.Clone(good)
	binary.BigEndian.PutUint32(huge[16:], 60_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, data := range map[string][]byte{
		"empty":             nil,
		"one of PNG, JPEG":  []byte("hello"),
		"PNG is cut short":  good[:len(good)/2],
		"JPEG is cut short": []byte("\xff\xd8\xff\xe0"),
		"over the limit":    huge,
	} {
		if _, err := decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWriteNamesTheRemedy(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, want := range map[string]string{"a.jpg": "write a .png", "a.xyz": "use one of .png"} {
		if err := imagefile.Write(path, noise(0), imagefile.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s was written", path)
		}
	}
}

func decode(data []byte) (*imagefile.Image, error) {
	return imagefile.Decode(data, imagefile.ReadOptions{})
}
