// Package text draws words as mattes, in the embedded Go font, which covers
// Latin, Greek and Cyrillic.
package text

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// MaxSize keeps each glyph within the rasterizer's integer mode. Its other
// mode adds floats in an order that depends on the processor.
const MaxSize = 400

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// Matte returns s, which may have several lines, as white with coverage in its
// alpha. size is the height of an em in pixels. A line is as tall whatever its
// letters, so that labels line up.
func Matte(s string, size float64) (*scene.Picture, error) {
	if !(size >= 1 && size <= MaxSize) {
		return nil, fmt.Errorf("a font size must be from 1 to %d, not %g; scale the layer for larger text", MaxSize, size)
	}
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return nil, err
	}
	// The font has й and é whole, but no combining marks to build them from.
	lines := strings.Split(strings.NewReplacer("\r", "", "\t", "    ").Replace(norm.NFC.String(strings.TrimRight(s, "\r\n"))), "\n")
	metrics := face.Metrics()
	ascent, lineHeight := metrics.Ascent.Ceil(), metrics.Ascent.Ceil()+metrics.Descent.Ceil()

	box := image.Rect(0, 0, 1, len(lines)*lineHeight)
	for _, line := range lines {
		if len(line) > scene.MaxSide { // its width would overflow the font's numbers
			return nil, fmt.Errorf("a line of text is over the limit of %d bytes: break it", scene.MaxSide)
		}
		ink, advance := font.BoundString(face, line)
		box.Min.X, box.Max.X = min(box.Min.X, ink.Min.X.Floor()), max(box.Max.X, ink.Max.X.Ceil(), advance.Ceil())
	}
	if err := scene.CheckSize(box.Size()); err != nil {
		return nil, fmt.Errorf("the text's %w", err)
	}
	coverage := image.NewAlpha(box)
	for i, line := range lines {
		(&font.Drawer{Dst: coverage, Src: image.Opaque, Face: face, Dot: fixed.P(0, ascent+i*lineHeight)}).DrawString(line)
	}
	return prepare.Build(box.Size(), func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = white(coverage.Pix[y*coverage.Stride+x])
		}
	}), nil
}

func white(alpha uint8) color.NRGBA { return color.NRGBA{R: 255, G: 255, B: 255, A: alpha} }

// Outline returns a matte thickened by radius pixels, and that much larger on every side.
func Outline(matte *scene.Picture, radius int) *scene.Picture {
	return prepare.Build(matte.Size().Add(image.Pt(2*radius, 2*radius)), func(dst []color.NRGBA, y int) {
		for dy := -radius; dy <= radius; dy++ {
			if y-radius+dy < 0 || y-radius+dy >= matte.Size().Y {
				continue
			}
			for dx := -radius; dx <= radius; dx++ {
				if dx*dx+dy*dy > radius*radius+radius {
					continue
				}
				out := dst[radius+dx:]
				for x, texel := range matte.Row(y - radius + dy) {
					out[x] = white(max(out[x].A, texel.A))
				}
			}
		}
	})
}
