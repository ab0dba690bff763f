package imagefile

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// An orientation is EXIF's number, from 1 to 8, for the way a picture is stored.
type orientation uint16

const upright orientation = 1

// orientationOf takes damaged metadata as none, since the pixels may be sound.
func orientationOf(data []byte, container imagemeta.ImageFormat) orientation {
	found := upright
	if container == imagemeta.ImageFormatAuto {
		return found
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: container, Sources: imagemeta.EXIF,
		// Later directories describe thumbnails.
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && n >= 1 && n <= 8 {
				found = orientation(n)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// transposed reports whether the stored rows are the picture's columns.
func (o orientation) transposed() bool { return o >= 5 }

// correct turns and mirrors img until it is upright.
func (o orientation) correct(img *Image) {
	if o == upright {
		return
	}
	stored := img.Picture.Size()
	size := stored
	if o.transposed() {
		size = image.Pt(stored.Y, stored.X)
	}
	turned, grid := raster.New(size)
	pix, stride := img.Picture.Pixels()
	reorient(grid.Pix, size, pix, stride, o)
	img.Picture = scene.Adopt(turned)
	if old := img.Paletted; old != nil {
		img.Paletted = image.NewPaletted(turned.Rect, old.Palette)
		reorient(img.Paletted.Pix, size, old.Pix, old.Stride, o)
	}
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
