package render

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// matteOf returns img's alpha as grey levels.
func matteOf(img *image.NRGBA) *image.Gray {
	src := raster.View(img)
	matte := image.NewGray(image.Rectangle{Max: src.Size})
	parallel.Rows(src.Size, func(y int) {
		levels := matte.Pix[y*matte.Stride:]
		for x, c := range src.Row(y) {
			levels[x] = c.A
		}
	})
	return matte
}

// A matteSink gives mattes to a sink that takes only RGBA.
type matteSink struct{ sink }

func (s matteSink) put(f frame) error {
	f.pixels = raster.Copy(matteOf(f.pixels))
	return s.sink.put(f)
}

// watch returns a draw that keeps *caveat up to date with what the user should
// know of how the frames' transparency fares in this output.
func (o Output) watch(draw func(n int) (frame, error), caveat *string) func(n int) (frame, error) {
	const (
		blankMatte = "the result is solid everywhere, so its matte is plain white; leave out the background and the layers under those you want"
		hardEdges  = "GIF has no partial transparency, so alpha under 128 is now clear and the rest solid; " +
			"to keep it write .webp, .apng or .png, or put a background under it, such as the layer '{color: white}'"
	)
	if !o.Matte && !o.endsIn(".gif") {
		return draw
	}
	if o.Matte {
		*caveat = blankMatte
	}
	settled := false
	return func(n int) (frame, error) {
		f, err := draw(n)
		switch {
		case err != nil || settled:
		case o.Matte && !f.pixels.Opaque():
			*caveat, settled = "", true
		case !o.Matte && partlyClear(raster.View(f.pixels)):
			*caveat, settled = hardEdges, true
		}
		return f, err
	}
}

func partlyClear(pixels raster.Grid) bool {
	for y := range pixels.Size.Y {
		row := pixels.Row(y)
		if !raster.Opaque(row) && slices.ContainsFunc(row, func(c color.NRGBA) bool { return c.A != 0 && c.A != 255 }) {
			return true
		}
	}
	return false
}
