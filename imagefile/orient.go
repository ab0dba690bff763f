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
		reorient(img.Paletted.Pix, img.Picture.Size(), old.Pix, old.Stride, o)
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
	reorient(grid.Pix, grid.Size, pix, stride, o)
	return scene.Adopt(turned)
}

// reorient fills dst, whose size is given, with src made upright.
func reorient[P any](dst []P, size image.Point, src []P, stride int, o orientation) {
	origin, across, down := 0, 1, stride // in src
	if o.transposed() {
		across, down = down, across
	}
	if o == 2 || o == 3 || o == 6 || o == 7 {
		origin, across = origin+(size.X-1)*across, -across
	}
	if o == 3 || o == 4 || o == 7 || o == 8 {
		origin, down = origin+(size.Y-1)*down, -down
	}
	// In tiles, or reading down a column would miss the cache at every pixel.
	const tile = 64
	parallel.Each((size.Y+tile-1)/tile, func(band int) {
		for x0 := 0; x0 < size.X; x0 += tile {
			for y := band * tile; y < min((band+1)*tile, size.Y); y++ {
				run, at := dst[y*size.X:][x0:min(x0+tile, size.X)], origin+y*down+x0*across
				for x := range run {
					run[x] = src[at+x*across]
				}
			}
		}
	})
}
