package webpage

import (
	"bytes"
	"compress/zlib"
	"hash/maphash"
	"image"

	"example.com/glview/internal/base/raster"
)

// A gallery numbers the distinct pictures that the page needs.
type gallery struct {
	seed    maphash.Seed
	numbers map[uint64]int
	images  []*image.NRGBA
}

func newGallery() *gallery { return &gallery{seed: maphash.MakeSeed(), numbers: map[uint64]int{}} }

func (g *gallery) add(img *image.NRGBA) int {
	sum := maphash.Bytes(g.seed, img.Pix)
	if _, known := g.numbers[sum]; !known {
		g.numbers[sum] = len(g.images)
		g.images = append(g.images, img)
	}
	return g.numbers[sum]
}

// A picture is RGBA8 bytes, each less the one above it, deflated. It is no PNG,
// because a browser may premultiply those or manage their colour.
type picture struct {
	Width, Height int
	Packed        []byte
}

func (g *gallery) pack() ([]picture, error) {
	pictures := make([]picture, len(g.images))
	for i, img := range g.images {
		pix := raster.Copy(img).Pix
		stride := 4 * img.Rect.Dx()
		for at := len(pix) - 1; at >= stride; at-- {
			pix[at] -= pix[at-stride]
		}
		var packed bytes.Buffer
		deflater := zlib.NewWriter(&packed)
		if _, err := deflater.Write(pix); err != nil {
			return nil, err
		}
		if err := deflater.Close(); err != nil {
			return nil, err
		}
		pictures[i] = picture{img.Rect.Dx(), img.Rect.Dy(), packed.Bytes()}
	}
	return pictures, nil
}
