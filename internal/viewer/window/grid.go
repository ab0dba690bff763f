//go:build cgo && !headless

package window

import (
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
	"example.com/glview/text"
)

// glyphs holds the letters and digits that pixels' values are written in, at one size.
type glyphs struct {
	target
	em, advance int
	slot        image.Point
}

// fit draws them again for another size. With an em of 0 there are none.
func (g *glyphs) fit(em int) error {
	if em == g.em {
		return nil
	}
	g.free()
	if *g = (glyphs{}); em == 0 {
		return nil
	}
	var mattes []*scene.Picture
	for _, letter := range "0123456789RGBA" {
		matte, err := text.Draw(string(letter), text.Style{Size: float64(em)})
		if err != nil {
			return err
		}
		mattes = append(mattes, matte)
		g.slot = image.Pt(max(g.slot.X, matte.Size().X+em/4), max(g.slot.Y, matte.Size().Y))
	}
	img, rows := raster.New(image.Pt(g.slot.X*len(mattes), g.slot.Y))
	for i, matte := range mattes {
		for y := range matte.Size().Y {
			copy(rows.Row(y)[i*g.slot.X:], matte.Row(y))
		}
	}
	g.target, g.em, g.advance = newTarget(img.Rect.Size()), em, mattes[0].Size().X // the font's digits have one width
	g.upload(img, img.Rect, image.Point{})
	return nil
}

// layGrid is [sheet.lay] for a sheet with straight alpha. It writes the values of another of the same size.
func (s *screen) layGrid(p program, seen, written *sheet, regions []image.Rectangle, clip image.Rectangle) {
	l, zoom := &s.layout, s.layout.transform.At(0, 0)
	bind := func(unit int32, name string, texture uint32) {
		gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
		gl.BindTexture(gl.TEXTURE_2D, texture)
		gl.Uniform1i(p.Uniform(name), unit)
	}
	isMatte := int32(0)
	if written.displayMode != colourMode+straight {
		isMatte = 1
	}
	gl.Uniform1i(p.Uniform("isMatte"), isMatte)
	gl.Uniform1f(p.Uniform("zoom"), float32(zoom))
	gl.Uniform1i(p.Uniform("lineWidth"), int32(l.grid.Line))
	gl.Uniform2i(p.Uniform("slot"), int32(s.glyphs.slot.X), int32(s.glyphs.slot.Y))
	gl.Uniform1i(p.Uniform("advance"), int32(s.glyphs.advance))
	for i := range seen.tiles {
		t := &seen.tiles[i]
		visible := onScreen(t.area, l.transform).Intersect(clip)
		if visible.Empty() {
			continue
		}
		first := l.transform.Inv().Mul3x1(mgl64.Vec3{float64(visible.Min.X), float64(visible.Min.Y), 1})
		x, y := math.Floor(first.X()), math.Floor(first.Y())
		corner := l.transform.Mul3x1(mgl64.Vec3{x, y, 1})
		gl.Uniform2i(p.Uniform("firstTexel"), int32(int(x)-t.area.Min.X), int32(int(y)-t.area.Min.Y))
		gl.Uniform2f(p.Uniform("firstCorner"), float32(corner.X()), float32(corner.Y()))
		bind(2, "glyphs", s.glyphs.texture)
		bind(1, "values", written.tiles[i].texture)
		bind(0, "tile", t.texture)
		for _, r := range regions {
			cover(r.Intersect(visible))
		}
	}
}
