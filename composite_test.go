package glview

import (
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"testing"

	"example.com/glview/scene"
)

func TestSubImagesOfStandardTypes(t *testing.T) {
	whole, part := image.Rect(-4, -4, 20, 20), image.Rect(3, 5, 12, 9)
	for _, img := range []interface {
		draw.Image
		SubImage(image.Rectangle) image.Image
	}{
		image.NewNRGBA(whole), image.NewRGBA(whole), image.NewRGBA64(whole), image.NewGray(whole),
		image.NewGray16(whole), image.NewCMYK(whole), image.NewPaletted(whole, palette.WebSafe),
	} {
		draw.Draw(img, whole, image.Black, image.Point{}, draw.Src)
		img.Set(4, 7, color.White)
		got, err := Composite(scene.Layer{Picture: scene.NewPicture(img.SubImage(part))})
		if err != nil {
			t.Fatal(err)
		}
		white, black := color.NRGBA{255, 255, 255, 255}, color.NRGBA{A: 255}
		if got.Rect != image.Rect(0, 0, 9, 4) || got.At(1, 2) != white || got.At(2, 2) != black {
			t.Errorf("%T: got %v, with %v beside %v", img, got.Rect, got.At(1, 2), got.At(2, 2))
		}
	}
}

func TestTheFirstPictureSetsTheSize(t *testing.T) {
	picture := scene.NewPicture(image.NewGray(image.Rect(0, 0, 8, 6)))
	for want, layers := range map[image.Point][]scene.Layer{
		{8, 6}:  {{Color: scene.PaleGrey}, {Picture: picture}, {Picture: picture, Size: image.Pt(20, 20)}},
		{4, 3}:  {{Picture: picture, Sheet: scene.Sheet{Cell: image.Pt(4, 3)}}},
		{16, 9}: {{Picture: picture, Size: image.Pt(16, 9)}},
	} {
		got, err := Composite(layers...)
		if err != nil {
			t.Fatal(err)
		}
		if got.Rect.Size() != want {
			t.Errorf("the size is %v, want %v", got.Rect.Size(), want)
		}
	}
}

func TestLayersWithNoSizeAreRefused(t *testing.T) {
	for _, layers := range [][]scene.Layer{nil, {{Fog: &scene.Fog{}}}, {{Picture: scene.NewPicture(&image.Gray{})}}} {
		if _, err := Composite(layers...); err == nil {
			t.Errorf("%v were drawn", layers)
		}
	}
}
