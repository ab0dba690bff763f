package typeset

import (
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A Paint is the colours of a block.
type Paint struct {
	Ink          color.NRGBA // emoji take only its alpha
	Outline      float64     // in the block's pixels
	OutlineColor color.NRGBA
	Box          color.NRGBA // fills the block
}

// Margin returns how many pixels the paint reaches past a block.
func (p Paint) Margin(padding image.Point) int {
	return max(reach(p.Outline)-min(padding.X, padding.Y), 0)
}

// BoxPadding returns the usual space between letters and the edge of their box.
func BoxPadding(fontSize, outline float64) image.Point {
	return image.Pt(int(fontSize*0.4)+reach(outline), int(fontSize*0.15)+reach(outline))
}

// Contrast returns black for a light colour and white for a dark one.
func Contrast(c color.NRGBA) color.NRGBA {
	if brightness := (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10; brightness < 100 {
		return color.NRGBA{R: 255, G: 255, B: 255, A: c.A}
	}
	return color.NRGBA{A: c.A}
}

func checkMemory(area image.Rectangle, bytesPerPixel int) error {
	if err := memory.Check(bytesPerPixel * area.Dx() * area.Dy()); err != nil {
		return fmt.Errorf("text of %d×%d pixels %w; use less, or a smaller font size", area.Dx(), area.Dy(), err)
	}
	return nil
}

// Matte returns an area of the transformed block as white, with the coverage of
// its letters in the alpha.
func (b *Block) Matte(t Transform, area image.Rectangle) (*scene.Picture, error) {
	if err := checkMemory(area, 5); err != nil {
		return nil, err
	}
	return MatteOf(b.cover(t, area, 0).letters), nil
}

// Outlined returns the coverage of an area of the block, and the same thickened
// by radius pixels, and so much larger on every side.
func (b *Block) Outlined(area image.Rectangle, radius int) (letters, outline *image.Alpha, err error) {
	if err := checkMemory(area.Inset(-radius), 10); err != nil { // with a matte of each
		return nil, nil, err
	}
	letters = b.cover(Upright, area, 0).letters
	return letters, dilate(letters, radius), nil
}

// MatteOf returns white with a coverage in its alpha.
func MatteOf(coverage *image.Alpha) *scene.Picture {
	img, pixels := raster.New(coverage.Rect.Size())
	for i, alpha := range coverage.Pix {
		pixels.Pix[i] = color.NRGBA{R: 255, G: 255, B: 255, A: alpha}
	}
	return scene.Adopt(img)
}

// Draw returns an area of the transformed block, with box, outline, letters and
// emoji as one picture.
func (b *Block) Draw(t Transform, area image.Rectangle, paint Paint) (*image.NRGBA, error) {
	if err := checkMemory(area, 11); err != nil {
		return nil, err
	}
	img, pixels := raster.New(area.Size())
	if paint.Box.A != 0 {
		for i, alpha := range b.boxCoverage(t, area).Pix {
			pixels.Pix[i] = paint.Box
			pixels.Pix[i].A = pixel.Mul(paint.Box.A, alpha)
		}
	}
	p := b.cover(t, area, paint.Outline)
	outline := p.letters
	if p.outline != nil {
		outline = p.outline
	}
	for i, alpha := range p.letters.Pix {
		if edge := max(outline.Pix[i], alpha) - alpha; alpha != 0 || edge != 0 {
			pixels.Pix[i] = lay(paint.mix(alpha, edge), pixels.Pix[i])
		}
	}
	if p.colors != nil {
		for i := range pixels.Pix {
			if c := p.colors.Pix[4*i:][:4]; c[3] != 0 {
				faded := func(v uint8) uint16 { return uint16(v) * uint16(paint.Ink.A) }
				pixels.Pix[i] = lay(pixel.Sample{R: faded(c[0]), G: faded(c[1]), B: faded(c[2]), A: faded(c[3])}, pixels.Pix[i])
			}
		}
	}
	return img, nil
}

// mix puts ink and outline side by side in a pixel, so that no outline shows
// through letters that are not solid.
func (p *Paint) mix(letter, edge uint8) pixel.Sample {
	ink, outline := uint16(pixel.Mul(p.Ink.A, letter)), uint16(pixel.Mul(p.OutlineColor.A, edge))
	both := func(a, b uint8) uint16 { return uint16(a)*ink + uint16(b)*outline }
	return pixel.Sample{R: both(p.Ink.R, p.OutlineColor.R), G: both(p.Ink.G, p.OutlineColor.G), B: both(p.Ink.B, p.OutlineColor.B), A: both(255, 255)}
}

// lay rounds a sample's coverage first, so that no colour outweighs it.
func lay(top pixel.Sample, below color.NRGBA) color.NRGBA {
	most := 255 * uint16(top.Coverage())
	return pixel.Over(pixel.Sample{R: min(top.R, most), G: min(top.G, most), B: min(top.B, most), A: most}, below)
}

func (b *Block) boxCoverage(t Transform, area image.Rectangle) *image.Alpha {
	var corners [4]vertex
	for i, corner := range cornersOf(image.Rectangle{Max: b.Size}) {
		x, y := t.Apply(float64(corner.X), float64(corner.Y))
		corners[i] = vertex{float32(x - float64(area.Min.X)), float32(y - float64(area.Min.Y))}
	}
	edges := []edge{{corners[0], corners[1]}, {corners[1], corners[2]}, {corners[2], corners[3]}, {corners[3], corners[0]}}
	return fill(edges, image.Rectangle{Max: area.Size()}, false)
}
