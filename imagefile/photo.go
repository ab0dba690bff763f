package imagefile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"

	"example.com/glview/imagefile/internal/fastjpeg"
	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/base/raster"
)

// A Photo is a picture that is to be written as a JPEG with only some rows
// changed, as by a watermark. An upright JPEG goes from file to file a few rows at
// a time, and is never in memory whole.
type Photo struct {
	size  image.Point
	bands func(y0, y1 int) iter.Seq[*image.NRGBA]
}

// PatchRows divides the top and the bottom of each patch of a [Photo], unless
// that is the picture's own.
const PatchRows = fastjpeg.BandHeight

// OpenPhoto takes what [Decode] does, if it is opaque. The data must not change afterwards.
func OpenPhoto(data []byte, opts ReadOptions) (*Photo, error) {
	f, c, err := inspect(data, opts)
	if err != nil {
		return nil, err
	}
	opts.Halvings = c.halvings
	if f.stream != nil && c.stored == upright {
		if err := c.checkRoom(f, c.workingBytes()); err != nil {
			return nil, err
		}
		photo, err := guarded(func(data []byte) (*Photo, error) { return f.stream(data, opts) }, data)
		if err != nil {
			return nil, f.unreadable(err)
		}
		if photo != nil {
			return photo, nil
		}
	}
	img, err := Decode(data, opts)
	if err != nil {
		return nil, err
	}
	whole := straightened(img.Picture)
	if !c.opaque && !opaque(whole) {
		return nil, fmt.Errorf("%s %w", JPEG, ErrTransparent)
	}
	return &Photo{whole.Rect.Max, func(y0, y1 int) iter.Seq[*image.NRGBA] {
		return func(yield func(*image.NRGBA) bool) { yield(rowsOf(whole, y0, y1)) }
	}}, nil
}

// Size returns the width and height.
func (p *Photo) Size() image.Point { return p.size }

// Patch returns a copy of the rows [y0, y1) that the photo has. Its bounds say where they lie.
func (p *Photo) Patch(y0, y1 int) *image.NRGBA {
	area := image.Rect(0, y0, p.size.X, y1).Intersect(image.Rectangle{Max: p.size})
	patch, _ := raster.New(area.Size())
	patch.Rect = area
	fastjpeg.EachRun(area, func(y0, y1 int) {
		for band := range p.bands(y0, y1) {
			dst, src := raster.View(rowsOf(patch, band.Rect.Min.Y, y1)), raster.View(band)
			for y := range src.Size.Y {
				copy(dst.Row(y), src.Row(y))
			}
		}
	})
	return patch
}

// Write saves the photo as a JPEG, with patches in place of its own rows. They are
// as wide as it is, and in order from the top. The file is the one that the
// function [Write] would make of the result.
func (p *Photo) Write(path string, patches []*image.NRGBA, opts Options) error {
	if err := p.check(patches, opts); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return outfile.Write(path, func(w io.Writer) error {
		return fastjpeg.EncodeBands(opts.Credit.inJPEG(w), p.size, p.patched(patches), cmp.Or(opts.Quality, DefaultQuality))
	})
}

func (p *Photo) check(patches []*image.NRGBA, opts Options) error {
	free := image.Rectangle{Max: p.size}
	for _, patch := range patches {
		r := patch.Rect
		if r.Empty() || !r.In(free) || r.Dx() != p.size.X || r.Min.Y%PatchRows != 0 || r.Max.Y%PatchRows != 0 && r.Max.Y != p.size.Y {
			return errors.New("patches must be whole rows of the photo, in order, that start and end at multiples of PatchRows")
		}
		if !opaque(patch) {
			return fmt.Errorf("%s %w", JPEG, ErrTransparent)
		}
		free.Min.Y = r.Max.Y
	}
	_, err := JPEG.check(p.size, opts)
	return err
}

func (p *Photo) patched(patches []*image.NRGBA) func(y0, y1 int) iter.Seq[*image.NRGBA] {
	return func(y0, y1 int) iter.Seq[*image.NRGBA] {
		return func(yield func(*image.NRGBA) bool) {
			next := y0
			ownUntil := func(end int) bool {
				if next < end {
					for band := range p.bands(next, end) {
						if !yield(band) {
							return false
						}
					}
				}
				return true
			}
			for _, patch := range patches {
				part := rowsOf(patch, y0, y1)
				if part.Rect.Empty() {
					continue
				}
				if !ownUntil(part.Rect.Min.Y) || !yield(part) {
					return
				}
				next = part.Rect.Max.Y
			}
			ownUntil(y1)
		}
	}
}

func rowsOf(img *image.NRGBA, y0, y1 int) *image.NRGBA {
	return img.SubImage(image.Rect(img.Rect.Min.X, y0, img.Rect.Max.X, y1)).(*image.NRGBA)
}
