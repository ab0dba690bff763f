// Package text draws words as mattes, in the embedded Go font, which covers
// Latin, Greek and Cyrillic.
package text

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// Matte returns s, which may have several lines, as white with coverage in its
// alpha. size is the height of an em in pixels. A line is as tall whatever its
// letters, so that labels line up.
func Matte(s string, size float64) (*scene.Picture, error) {
	face, err := NewFace(size)
	if err != nil {
		return nil, err
	}
	whole, err := face.Measure(s)
	if err != nil {
		return nil, err
	}
	return face.Draw(s, image.Rectangle{Max: whole})
}

// Measure returns the size of the [Matte] of s, without drawing it.
func (f *Face) Measure(s string) (image.Point, error) {
	_, box, err := f.layOut(s)
	return box.Size(), err
}

// Draw returns a part of the [Matte] of s.
func (f *Face) Draw(s string, part image.Rectangle) (*scene.Picture, error) {
	const bytesPerPixel = 5
	coverage, err := f.cover(s, part, bytesPerPixel*part.Dx()*part.Dy())
	if err != nil {
		return nil, err
	}
	return MatteOf(coverage), nil
}

// Outlined returns the coverage of a part of s, and the same thickened by radius
// pixels, and so much larger on every side.
func (f *Face) Outlined(s string, part image.Rectangle, radius int) (letters, outline *image.Alpha, err error) {
	const bytesPerPixel = 10 // with a matte of each
	outer := part.Inset(-radius)
	coverage, err := f.cover(s, part, bytesPerPixel*outer.Dx()*outer.Dy())
	if err != nil {
		return nil, nil, err
	}
	return coverage, dilate(coverage, radius), nil
}

var controls = strings.NewReplacer("\r", "", "\t", "    ")

// layOut returns the lines of s, and their box about the first one's top-left.
func (f *Face) layOut(s string) (lines []string, box image.Rectangle, err error) {
	// The font has й and é whole, but no combining marks to build them from.
	lines = strings.Split(controls.Replace(norm.NFC.String(strings.TrimRight(s, "\r\n"))), "\n")
	box = image.Rect(0, 0, 1, len(lines)*f.lineHeight)
	for _, line := range lines {
		if len(line) > scene.MaxSide { // its width would overflow the font's numbers
			return nil, image.Rectangle{}, fmt.Errorf("a line of text is over the limit of %d bytes: break it", scene.MaxSide)
		}
		ink, advance := font.BoundString(f.glyphs, line)
		box.Min.X, box.Max.X = min(box.Min.X, ink.Min.X.Floor()), max(box.Max.X, ink.Max.X.Ceil(), advance.Ceil())
	}
	if err := scene.CheckSize(box.Size()); err != nil {
		return nil, image.Rectangle{}, fmt.Errorf("the text's %w", err)
	}
	return lines, box, nil
}

// cover draws the glyphs that reach a part of s, if so many bytes are available.
func (f *Face) cover(s string, part image.Rectangle, bytes int) (*image.Alpha, error) {
	lines, box, err := f.layOut(s)
	if err != nil {
		return nil, err
	}
	if err := memory.Check(bytes); err != nil {
		return nil, fmt.Errorf("text of %d×%d pixels %w; use less, or a smaller font size", part.Dx(), part.Dy(), err)
	}
	coverage := image.NewAlpha(part.Add(box.Min))
	for i, line := range lines {
		dot, previous := fixed.P(0, f.ascent+i*f.lineHeight), rune(-1)
		for _, r := range line {
			if previous >= 0 {
				dot.X += f.glyphs.Kern(previous, r)
			}
			dot.X += f.glyphs.draw(coverage, dot, r)
			previous = r
		}
	}
	return coverage, nil
}

// MatteOf returns white with a coverage in its alpha.
func MatteOf(coverage *image.Alpha) *scene.Picture {
	img, pixels := raster.New(coverage.Rect.Size())
	for i, alpha := range coverage.Pix {
		pixels.Pix[i] = color.NRGBA{R: 255, G: 255, B: 255, A: alpha}
	}
	return scene.Adopt(img)
}

// dilate spreads coverage over a disc. The disc is a stack of rows, so the
// picture is widened a pixel at a time, and laid down for each row of that width.
func dilate(coverage *image.Alpha, radius int) *image.Alpha {
	size := coverage.Rect.Size()
	out := image.NewAlpha(coverage.Rect.Inset(-radius))
	wide := make([]uint8, out.Stride)
	for y := range size.Y {
		row := coverage.Pix[y*coverage.Stride:][:size.X]
		clear(wide)
		reach := -1
		for dy := radius; dy >= 0; dy-- {
			for (reach+1)*(reach+1)+dy*dy <= radius*radius+radius {
				reach++
				raise(wide[radius-reach:], row)
				raise(wide[radius+reach:], row)
			}
			raise(out.Pix[(y+radius-dy)*out.Stride:], wide)
			raise(out.Pix[(y+radius+dy)*out.Stride:], wide)
		}
	}
	return out
}

// raise lifts each of dst to at least the same one of src.
func raise(dst, src []uint8) {
	dst = dst[:len(src)]
	for i, v := range src {
		dst[i] = max(dst[i], v)
	}
}
