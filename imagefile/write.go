package imagefile

import (
	"fmt"
	"image"
	"io"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/gifenc"
	"example.com/glview/scene"
)

// DefaultQuality is the JPEG quality used when none is given.
const DefaultQuality = 92

// Options adjust how a file is written. The zero value suits most uses.
type Options struct {
	Quality int // of a JPEG, from 1 to 100; 0 is [DefaultQuality]

	grey bool // the picture is opaque and its three colour channels are equal
}

// CheckName reports whether [Write] knows the format that path's ending asks
// for, so that a job can fail before its work is done.
func CheckName(path string) error {
	_, err := formatOfName(path)
	return err
}

// Write saves img in the format that path's ending asks for, making its folder
// if need be. If it fails, a file already at path is left as it was.
func Write(path string, img *image.NRGBA, opts Options) error {
	f, err := formatOfName(path)
	if err != nil {
		return err
	}
	if err := scene.CheckSize(img.Rect.Size()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !f.alpha && !opaque(img) {
		return fmt.Errorf("%s: %s cannot hold this picture's transparency; write a .png, "+
			"or put a background under it, such as the layer '{color: white}'", path, f.name)
	}
	return outfile.Write(path, func(w io.Writer) error { return f.encode(w, img, opts) })
}

// WriteGrey is [Write] for a grey picture, which a PNG stores as one channel.
func WriteGrey(path string, img *image.Gray, opts Options) error {
	opts.grey = true
	return Write(path, raster.Copy(img), opts)
}

// opaque is img.Opaque, several pixels at a time.
func opaque(img *image.NRGBA) bool {
	grid := raster.View(img)
	for y := range grid.Size.Y {
		if !raster.Opaque(grid.Row(y)) {
			return false
		}
	}
	return true
}

func encodeGIF(w io.Writer, img *image.NRGBA, _ Options) error {
	encoder := gifenc.New(w, img.Rect.Size())
	if err := encoder.Add(img, 0); err != nil {
		return err
	}
	return encoder.Close()
}
