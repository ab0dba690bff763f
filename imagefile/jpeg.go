package imagefile

import (
	"cmp"
	"image"
	"io"

	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/internal/base/raster"
)

func decodeJPEG(data []byte) (*Image, error) {
	decoded, err := fastjpeg.Decode(data)
	if err != nil {
		return nil, err
	}
	return &Image{Picture: adopt(decoded)}, nil
}

func encodeJPEG(w io.Writer, img *image.NRGBA, opts Options) error {
	return fastjpeg.Encode(w, raster.View(img), cmp.Or(opts.Quality, DefaultQuality))
}
