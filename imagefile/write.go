package imagefile

import (
	"errors"
	"fmt"
	"image"
	"io"
	"sync/atomic"

	"example.com/glview/imagefile/internal/strips"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A Format is a kind of file that can be written.
type Format string

// The formats.
const (
	PNG  Format = "PNG"
	JPEG Format = "JPEG"
	GIF  Format = "GIF"
	WebP Format = "WebP"
	BMP  Format = "BMP"
)

// DefaultQuality is the JPEG quality used when none is given.
const DefaultQuality = 92

// Options adjust how a file is written. The zero value suits most uses.
type Options struct {
	// Quality, from 1 to 100, is for JPEG and WebP. With 0, a JPEG has
	// [DefaultQuality] and a WebP is lossless.
	Quality int

	Plays int // how many times an [Animation] plays; 0 is for ever

	Credit Credit // kept by a still JPEG, PNG or WebP

	grey   bool           // the picture is opaque and its three colour channels are equal
	memory *strips.Memory // of a [Series]
}

// ErrTransparent is in the error for a picture whose format cannot hold its alpha.
var ErrTransparent = errors.New("cannot hold this picture's transparency; write a .png, or put a background under it")

// FormatOf returns the format that path's ending asks for.
func FormatOf(path string) (Format, error) {
	f, err := formatOfName(path)
	return Format(f.name), err
}

// CheckName reports whether [Write] knows the format that path's ending asks
// for, so that a job can fail before its work is done.
func CheckName(path string) error {
	_, err := FormatOf(path)
	return err
}

// Write saves img in the format that path's ending asks for, making its folder
// if need be. If it fails, a file already at path is left as it was.
func Write(path string, img image.Image, opts Options) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	encode, err := encoderOf(img, format, opts)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return outfile.Write(path, encode)
}

// Encode writes img to w, with 8 bits a channel. A PNG stores an [image.Gray] as one channel.
func Encode(w io.Writer, img image.Image, format Format, opts Options) error {
	encode, err := encoderOf(img, format, opts)
	if err != nil {
		return err
	}
	return encode(w)
}

// encoderOf makes its checks before anything is written.
func encoderOf(img image.Image, format Format, opts Options) (func(io.Writer) error, error) {
	f, err := format.check(img.Bounds().Size(), opts)
	if err != nil {
		return nil, err
	}
	_, opts.grey = img.(*image.Gray)
	straight := straightened(img)
	if !f.alpha && !opaque(straight) {
		return nil, fmt.Errorf("%s %w", f.name, ErrTransparent)
	}
	return func(w io.Writer) error { return f.encode(w, straight, opts) }, nil
}

// check returns the format's row of the table, if it can hold a picture of that size.
func (name Format) check(size image.Point, opts Options) (format, error) {
	if opts.Quality < 0 || opts.Quality > 100 || opts.Plays < 0 {
		return format{}, errors.New("the quality must be from 0 to 100, and the plays not negative")
	}
	if name == WebP && max(size.X, size.Y) > webpLongestSide {
		return format{}, fmt.Errorf("%d×%d is over WebP's limit of %d pixels a side; write a .png", size.X, size.Y, webpLongestSide)
	}
	for _, f := range formats() {
		if f.name == string(name) && f.encode != nil {
			return f, scene.CheckSize(size)
		}
	}
	return format{}, fmt.Errorf("%q is not a format that can be written", string(name))
}

// straightened copies only a picture that is not straight RGBA8 already.
func straightened(img image.Image) *image.NRGBA {
	switch img := img.(type) {
	case *image.NRGBA:
		return img
	case *scene.Picture:
		pix, stride := img.Pixels()
		return &image.NRGBA{Pix: raster.Bytes(pix), Stride: 4 * stride, Rect: img.Bounds()}
	}
	return raster.Copy(img)
}

// opaque is img.Opaque, several pixels at a time.
func opaque(img *image.NRGBA) bool { return opaqueGrid(raster.View(img)) }

func opaqueGrid(grid raster.Grid) bool {
	var seesThrough atomic.Bool
	parallel.Rows(grid.Size, func(y int) {
		if !seesThrough.Load() && !raster.Opaque(grid.Row(y)) {
			seesThrough.Store(true)
		}
	})
	return !seesThrough.Load()
}
