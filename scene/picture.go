package scene

import (
	"image"
	"image/color"
	"sync"
	"sync/atomic"

	"example.com/glview/internal/base/raster"
)

// A Picture is a grid of RGBA8 pixels with straight alpha. It never changes,
// so renderers prepare and upload it once, and any goroutine may use it.
// New pixels are a new Picture.
type Picture struct {
	pixels raster.Grid
	bytes  int

	before, after Point // see Spare

	// A video frame has only a size in pixels, and lies at corner in yuv.
	yuv    *YUV
	corner image.Point

	classify sync.Once
	alpha    AlphaKind
	opaque   atomic.Bool // it is known to be, which a crop need not find out again
}

// AlphaKind says which alpha values occur in a picture.
type AlphaKind uint8

// The kinds of alpha, from the most to the least restricted.
const (
	Opaque    AlphaKind = iota // only 255
	HardAlpha                  // only 0 and 255
	SoftAlpha                  // anything
)

// NewPicture copies any image, sub-images included. The top-left corner of its
// bounds becomes (0, 0).
func NewPicture(img image.Image) *Picture { return Adopt(raster.Copy(img)) }

// Adopt makes a Picture that shares img's pixels. The caller must never change
// them again.
func Adopt(img *image.NRGBA) *Picture {
	return &Picture{pixels: raster.View(img), bytes: cap(img.Pix)}
}

// Size returns the width and height.
func (p *Picture) Size() image.Point { return p.pixels.Size }

// Bytes returns how much memory p keeps alive; for a crop, that of the whole.
func (p *Picture) Bytes() int { return p.bytes }

// Crop returns the part of p inside r, sharing its pixels.
func (p *Picture) Crop(r image.Rectangle) *Picture {
	if r = r.Intersect(p.Bounds()); p.yuv != nil {
		return &Picture{pixels: raster.Grid{Size: r.Size()}, bytes: p.bytes, yuv: p.yuv, corner: p.corner.Add(r.Min)}
	}
	part := &Picture{pixels: p.pixels.Sub(r), bytes: p.bytes}
	part.opaque.Store(p.opaque.Load())
	return part
}

// YUV returns the video frame that p is part of, or nil, and which part.
func (p *Picture) YUV() (*YUV, image.Rectangle) { return p.yuv, p.Bounds().Add(p.corner) }

func (p *Picture) grid() raster.Grid {
	if v, part := p.YUV(); v != nil {
		return v.pixels().Sub(part)
	}
	return p.pixels
}

// Pixels returns the pixels, which are for reading only. Row y starts at
// pix[y*stride].
func (p *Picture) Pixels() (pix []color.NRGBA, stride int) {
	g := p.grid()
	return g.Pix, g.Stride
}

// Row returns one row of pixels, for reading only.
func (p *Picture) Row(y int) []color.NRGBA {
	if p.yuv != nil {
		return p.grid().Row(y)
	}
	return p.pixels.Row(y)
}

// Alpha says which alpha values occur in p. The first call reads every pixel.
func (p *Picture) Alpha() AlphaKind {
	p.classify.Do(func() {
		for y := 0; y < p.Size().Y && p.alpha != SoftAlpha && !p.opaque.Load(); y++ {
			p.alpha = max(p.alpha, alphaKind(p.Row(y)))
		}
		p.opaque.Store(p.alpha == Opaque)
	})
	return p.alpha
}

func alphaKind(row []color.NRGBA) AlphaKind {
	if raster.Opaque(row) {
		return Opaque
	}
	for _, c := range row {
		if c.A != 0 && c.A != 255 {
			return SoftAlpha
		}
	}
	return HardAlpha
}

// Bounds implements [image.Image].
func (p *Picture) Bounds() image.Rectangle { return image.Rectangle{Max: p.Size()} }

// ColorModel implements [image.Image].
func (p *Picture) ColorModel() color.Model { return color.NRGBAModel }

// At implements [image.Image].
func (p *Picture) At(x, y int) color.Color {
	if !image.Pt(x, y).In(p.Bounds()) {
		return color.NRGBA{}
	}
	return p.Row(y)[x]
}
