package imagefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/scene"
)

func ramps(size image.Point) *image.NRGBA {
	img, grid := raster.New(size)
	for i := range grid.Pix {
		grid.Pix[i] = color.NRGBA{R: uint8(i % size.X), G: uint8(i / size.X), B: uint8(i % 7 * 9), A: 255}
	}
	return img
}

func turnedBy(n int) []byte {
	return le("Exif\x00\x00II*\x00", 8, short(1), short(274), short(3), 1, n, 0)
}

func TestPhotoWritesWhatItsWholePictureWould(t *testing.T) {
	t.Chdir(t.TempDir())
	img := ramps(image.Pt(301, 333))
	p3 := profile(0.5151, 0.2412, -0.0011, 0.2920, 0.6922, 0.0419, 0.1571, 0.0666, 0.7841)
	for name, data := range map[string][]byte{
		"plain":  jpegWith(t, img, 0),
		"turned": jpegWith(t, img, 0xe1, turnedBy(6)),
		"P3":     jpegWith(t, img, 0xe2, le("ICC_PROFILE\x00\x01\x01", p3)),
		"PNG":    encoded(t, img),
	} {
		whole, err := decode(data)
		must(t, err)
		photo, err := imagefile.OpenPhoto(data, imagefile.ReadOptions{})
		must(t, err)
		want := raster.Copy(whole.Picture)
		patches := []*image.NRGBA{photo.Patch(16, 32), photo.Patch(128, 192), photo.Patch(288, 999)}
		for _, patch := range patches {
			mark := patch.Rect.Inset(3)
			draw.Draw(patch, mark, image.White, image.Point{}, draw.Src)
			draw.Draw(want, mark, image.White, image.Point{}, draw.Src)
		}
		must(t, photo.Write("got.jpg", patches, imagefile.Options{}))
		must(t, imagefile.Write("want.jpg", want, imagefile.Options{}))
		if !bytes.Equal(contents(t, "got.jpg"), contents(t, "want.jpg")) {
			t.Errorf("%s: the files differ", name)
		}
		for _, wrong := range [][]*image.NRGBA{{patches[1], patches[0]}, {photo.Patch(1, 16)}, {image.NewNRGBA(patches[0].Rect)}} {
			if photo.Write("got.jpg", wrong, imagefile.Options{}) == nil {
				t.Errorf("%s: a patch at %v was accepted", name, wrong[0].Rect)
			}
		}
	}
}

func TestHalvedJPEGIsTurnedAsAnyPictureIs(t *testing.T) {
	img := ramps(image.Pt(150, 301))
	opts := imagefile.ReadOptions{Halvings: 1}
	stored, err := imagefile.Decode(jpegWith(t, img, 0), opts)
	must(t, err)
	if size := stored.Picture.Size(); size != image.Pt(75, 151) {
		t.Fatalf("it is %v", size)
	}
	for n := 2; n <= 8; n++ {
		got, err := imagefile.Decode(jpegWith(t, img, 0xe1, turnedBy(n)), opts)
		must(t, err)
		want, err := imagefile.Decode(pngWith(t, stored.Picture, "eXIf", turnedBy(n)), opts)
		must(t, err)
		if d := compare.Pictures(raster.Copy(want.Picture), raster.Copy(got.Picture)); d != nil {
			t.Errorf("orientation %d: %v", n, d)
		}
	}
}

func TestCroppedPictureIsWrittenAsItsCopyIs(t *testing.T) {
	part := scene.Adopt(ramps(image.Pt(70, 50))).Crop(image.Rect(3, 9, 70, 50))
	for _, format := range []imagefile.Format{imagefile.PNG, imagefile.JPEG, imagefile.GIF, imagefile.WebP, imagefile.BMP} {
		var got, want bytes.Buffer
		must(t, imagefile.Encode(&got, part, format, imagefile.Options{}))
		must(t, imagefile.Encode(&want, raster.Copy(part), format, imagefile.Options{}))
		if !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%s: the files differ", format)
		}
	}
}
