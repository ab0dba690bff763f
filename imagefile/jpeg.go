package imagefile

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"io"
	"slices"

	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/base/raster"
)

func measureJPEG(data []byte) (claim, error) {
	frame, err := fastjpeg.ParseFrame(data)
	if errors.Is(err, fastjpeg.ErrRareCoding) {
		return claim{}, unsupportedError("has " + err.Error() + "; save it as an ordinary JPEG or as a PNG")
	}
	c := claim{size: frame.Size, opaque: true, maxHalvings: fastjpeg.MaxHalvings}
	c.leastBytes = c.pixels() / 64 / 8 // a bit for each block
	if frame.Progressive {
		c.extraBits = 17 * len(frame.Channels) // a level for each sample, and whether it is zero
	}
	if len(frame.Channels) == 4 {
		c.extraBits += 32 // the inks
	}
	return c, err
}

func decodeJPEG(data []byte, halvings int, stored orientation) (*Image, error) {
	picture, err := fastjpeg.Open(data, fastjpeg.Options{Halvings: halvings})
	if err != nil {
		return nil, err
	}
	var decoded *image.NRGBA
	if stored == upright {
		decoded = picture.Decode()
	} else {
		decoded = turned(picture, stored)
	}
	if picture.HasInks() {
		return imageOf((*image.CMYK)(decoded)), nil
	}
	return imageOf(decoded), nil
}

// turned puts each band in its place as it is decoded, so that there is no second copy.
func turned(picture *fastjpeg.Picture, stored orientation) *image.NRGBA {
	img, dst := raster.New(stored.uprightSize(picture.Size()))
	picture.EachRun(func(y0, y1 int) {
		for band := range picture.Bands(y0, y1) {
			src := raster.View(band)
			reorient(dst.Pix, dst.Size, src.Pix, src.Stride, band.Rect, stored)
		}
	})
	return img
}

// streamJPEG returns nil for a file whose colours depend on more than the row in hand.
func streamJPEG(data []byte, opts ReadOptions) (*Photo, error) {
	var space *icc.Space
	if !opts.KeepColours {
		space = jpegSpace(data)
	}
	if frame, err := fastjpeg.ParseFrame(data); err != nil || len(frame.Channels) == 4 || space != nil && space.IsGrey() {
		return nil, err
	}
	picture, err := fastjpeg.Open(data, fastjpeg.Options{Halvings: opts.Halvings})
	if err != nil {
		return nil, err
	}
	if space != nil {
		picture.Finish = space.Converter(nil)
	}
	return &Photo{picture.Size(), picture.Bands}, nil
}

func jpegOrientation(data []byte) orientation {
	const app1 = 0xe1
	for s := range fastjpeg.Segments(data) {
		if s.Marker == app1 && bytes.HasPrefix(s.Body, []byte("Exif\x00")) {
			return orientationIn(s.Body)
		}
	}
	return upright
}

func jpegSpace(data []byte) *icc.Space {
	const app2 = 0xe2
	var parts [256][]byte
	for s := range fastjpeg.Segments(data) {
		if part, ok := bytes.CutPrefix(s.Body, []byte("ICC_PROFILE\x00")); ok && s.Marker == app2 && len(part) > 2 {
			parts[part[0]] = part[2:] // after its number and the count
		}
	}
	return icc.Parse(slices.Concat(parts[:]...))
}

func encodeJPEG(w io.Writer, img *image.NRGBA, opts Options) error {
	return fastjpeg.Encode(opts.Credit.inJPEG(w), raster.View(img), cmp.Or(opts.Quality, DefaultQuality), opts.memory)
}
