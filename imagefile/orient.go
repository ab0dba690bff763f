package imagefile

import (
	"image"

	"example.com/glview/imagefile/internal/tiff"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// An orientation is EXIF's number, from 1 to 8, for the way a picture is stored.
type orientation uint16

const upright orientation = 1

// orientationIn reads a TIFF or an EXIF block. It takes damaged metadata as
// none, since the pixels may be sound.
func orientationIn(exif []byte) orientation {
	if n := tiff.Orientation(bareEXIF(exif)); n >= 1 && n <= 8 {
		return orientation(n)
	}
	return upright
}

// transposed reports whether the stored rows are the picture's columns.
func (o orientation) transposed() bool { return o >= 5 }

// uprightSize returns the size of a stored picture once it is corrected.
func (o orientation) uprightSize(stored image.Point) image.Point {
	if o.transposed() {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

// mirrors reports which ways the stored order runs backwards in the upright picture.
func (o orientation) mirrors() (across, down bool) {
	return o == 2 || o == 3 || o == 6 || o == 7, o == 3 || o == 4 || o == 7 || o == 8
}

// correct turns and mirrors img until it is upright.
func (o orientation) correct(img *Image) {
	img.stored = o
	if img.Frames != nil {
		img.Picture = o.correctFrames(img.Frames)[0].Picture
		return
	}
	img.Picture = o.corrected(img.Picture)
	if old := img.Paletted; old != nil && o != upright {
		img.Paletted = image.NewPaletted(img.Picture.Bounds(), old.Palette)
		reorientAll(img.Paletted.Pix, img.Picture.Size(), old.Pix, old.Stride, o)
	}
}

func (o orientation) correctFrames(frames []Frame) []Frame {
	for i := range frames {
		frames[i].Picture = o.corrected(frames[i].Picture)
	}
	return frames
}

func (o orientation) corrected(stored *scene.Picture) *scene.Picture {
	if o == upright {
		return stored
	}
	turned, grid := raster.New(o.uprightSize(stored.Size()))
	pix, stride := stored.Pixels()
	reorientAll(grid.Pix, grid.Size, pix, stride, o)
	return scene.Adopt(turned)
}

// reorientAll fills dst, whose size is given, with src made upright.
func reorientAll[P any](dst []P, size image.Point, src []P, stride int, o orientation) {
	const height = 64
	stored := o.uprightSize(size)
	parallel.Each((stored.Y+height-1)/height, func(i int) {
		band := image.Rect(0, i*height, stored.X, min((i+1)*height, stored.Y))
		reorient(dst, size, src[band.Min.Y*stride:], stride, band, o)
	})
}

// reorient puts a band of stored rows where it belongs in an upright picture of some size.
func reorient[P any](dst []P, size image.Point, src []P, stride int, band image.Rectangle, o orientation) {
	area := band                         // in dst
	origin, across, down := 0, 1, stride // in src
	if o.transposed() {
		area, across, down = image.Rect(band.Min.Y, band.Min.X, band.Max.Y, band.Max.X), down, across
	}
	mirrored, flipped := o.mirrors()
	if mirrored {
		area.Min.X, area.Max.X = size.X-area.Max.X, size.X-area.Min.X
		origin, across = origin+(area.Dx()-1)*across, -across
	}
	if flipped {
		area.Min.Y, area.Max.Y = size.Y-area.Max.Y, size.Y-area.Min.Y
		origin, down = origin+(area.Dy()-1)*down, -down
	}
	for y := range area.Dy() {
		run, at := dst[(area.Min.Y+y)*size.X:][area.Min.X:area.Max.X], origin+y*down
		for x := range run {
			run[x] = src[at+x*across]
		}
	}
}
