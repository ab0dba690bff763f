package imagefile

import (
	"image"
	"image/png"
	"io"

	"example.com/glview/imagefile/internal/fastpng"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

func decodePNG(data []byte) (*Image, error) {
	file, ok := fastpng.Parse(data)
	if !ok {
		return still(png.Decode)(data)
	}
	img, err := file.Decode()
	if err != nil {
		return nil, err
	}
	return &Image{Picture: scene.Adopt(img)}, nil
}

func encodePNG(w io.Writer, img *image.NRGBA, opts Options) error {
	layout := fastpng.RGBA
	if opts.grey {
		layout = fastpng.Grey
	} else if opaque(img) {
		layout = fastpng.RGB
	}
	return fastpng.Encode(w, raster.View(img), layout)
}
