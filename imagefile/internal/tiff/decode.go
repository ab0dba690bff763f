package tiff

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// A Picture is a decoded page.
type Picture struct {
	// Image is a Paletted or a CMYK, or else an NRGBA or, past 8 bits, an NRGBA64.
	Image image.Image
	Alpha *image.Alpha // set only if the page has alpha and Image's type has none
}

// Decode returns the page's pixels. The caller must have checked that its size
// is one it can afford.
func (p *Page) Decode() (Picture, error) {
	picture, put := p.newPicture()
	errs := make([]error, p.tiles.X*p.tiles.Y)
	parallel.Each(len(errs), func(i int) { errs[i] = p.decodeTile(i, picture, put) })
	return picture, cmp.Or(errs...)
}

// A rowWriter takes pixels' samples, and the number of the first pixel.
type rowWriter func(at int, samples []uint16)

func (p *Page) decodeTile(index int, picture Picture, put rowWriter) error {
	corner := image.Pt(index%p.tiles.X*p.tile.X, index/p.tiles.X*p.tile.Y)
	shown := image.Rectangle{corner, corner.Add(p.tile)}.Intersect(image.Rectangle{Max: p.Size}).Size()
	planes := make([][]byte, p.planes)
	for i := range planes {
		var err error
		if planes[i], err = p.unpack(i*p.tiles.X*p.tiles.Y+index, image.Pt(p.tile.X, shown.Y)); err != nil {
			return err
		}
	}
	reader, samples, rowSize := p.newRowReader(), make([]uint16, p.tile.X*p.samples), p.rowSize()
	plain, _ := picture.Image.(*image.NRGBA)
	for y := range shown.Y {
		if p.isPlain() {
			reader.readPlain(raster.View(plain).Row(corner.Y + y)[corner.X:][:shown.X], planes[0][y*rowSize:][:rowSize])
			continue
		}
		for i, plane := range planes {
			reader.read(samples[i:], p.planes, plane[y*rowSize:][:rowSize], i == 0)
		}
		p.normalise(samples)
		put((corner.Y+y)*p.Size.X+corner.X, samples[:shown.X*p.samples])
	}
	return nil
}

// normalise makes samples straight and unsigned, with zero for black.
func (p *Page) normalise(samples []uint16) {
	if !p.premultiplied && p.photometric != whiteIsZero && p.photometric != lab {
		return
	}
	for pixel := range slices.Chunk(samples, p.samples) {
		if alpha := uint32(pixel[p.alphaAt]); p.premultiplied && p.photometric != indexed && p.photometric != lab {
			for i, v := range pixel[:p.colours] {
				pixel[i] = uint16((min(uint32(v), alpha)*0xffff + alpha/2) / max(alpha, 1))
			}
		}
		switch p.photometric {
		case whiteIsZero:
			pixel[0] ^= 0xffff
		case lab:
			pixel[1], pixel[2] = p.unsignedChroma(pixel[1]), p.unsignedChroma(pixel[2])
		}
	}
}

// unsignedChroma stretches Lab's a or b so that 0 is -128 and 0xffff is 127.
func (p *Page) unsignedChroma(v uint16) uint16 {
	if p.depth == 8 {
		return v ^ 0x8080
	}
	return uint16(min(uint32(v^0x8000)*0x101>>8, 0xffff))
}

func narrow(v uint16) uint8 { return uint8((uint32(v) + 128) / 257) }

func (p *Page) newPicture() (Picture, rowWriter) {
	whole := image.Rectangle{Max: p.Size}
	switch {
	case p.photometric == cmyk:
		img := image.NewCMYK(whole)
		return p.withAlpha(img, func(at int, pixel []uint16) {
			for i, v := range pixel[:4] {
				img.Pix[4*at+i] = narrow(v)
			}
		})
	case p.photometric == indexed && p.depth <= 8:
		img := image.NewPaletted(whole, p.palette())
		return p.withAlpha(img, func(at int, pixel []uint16) { img.Pix[at] = uint8(pixel[0]) })
	case p.photometric == indexed:
		img, pixels := raster.New(p.Size)
		palette := p.palette()
		return p.withAlpha(img, func(at int, pixel []uint16) { pixels.Pix[at] = palette[pixel[0]].(color.NRGBA) })
	}
	step, alphaAt, n := p.colours/3, p.alphaAt, p.samples // grey takes its one sample three times
	solid := p.solid()
	if p.depth > 8 {
		img := image.NewNRGBA64(whole)
		return Picture{Image: img}, func(at int, s []uint16) {
			for ; len(s) > 0; at, s = at+1, s[n:] {
				for i, v := range [4]uint16{s[0], s[step], s[2*step], s[alphaAt] | solid} {
					img.Pix[8*at+2*i], img.Pix[8*at+2*i+1] = byte(v>>8), byte(v)
				}
			}
		}
	}
	img, pixels := raster.New(p.Size)
	return Picture{Image: img}, func(at int, s []uint16) {
		for ; len(s) > 0; at, s = at+1, s[n:] {
			pixels.Pix[at] = color.NRGBA{R: narrow(s[0]), G: narrow(s[step]), B: narrow(s[2*step]), A: narrow(s[alphaAt] | solid)}
		}
	}
}

// withAlpha is for a picture whose alpha, if any, must be kept beside it.
func (p *Page) withAlpha(img image.Image, put func(at int, pixel []uint16)) (Picture, rowWriter) {
	picture := Picture{Image: img}
	if p.alphaAt != 0 {
		picture.Alpha = image.NewAlpha(img.Bounds())
	}
	return picture, func(at int, s []uint16) {
		for ; len(s) > 0; at, s = at+1, s[p.samples:] {
			put(at, s)
			if p.alphaAt != 0 {
				picture.Alpha.Pix[at] = narrow(s[p.alphaAt])
			}
		}
	}
}

func (p *Page) palette() color.Palette {
	levels, n := p.numbers(tagPalette), 1<<p.depth
	// Many programs widen 255 to 0xff00, which would round to 254. A few do not widen it at all.
	shift := 8
	if slices.Max(levels) < 256 {
		shift = 0
	}
	palette := make(color.Palette, n)
	for i := range palette {
		palette[i] = color.NRGBA{R: uint8(levels[i] >> shift), G: uint8(levels[n+i] >> shift), B: uint8(levels[2*n+i] >> shift), A: 255}
	}
	return palette
}
