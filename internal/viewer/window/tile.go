//go:build cgo && !headless

package window

import (
	"image"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// A tile is a part of a picture that fits a texture, with premultiplied alpha.
type tile struct {
	target
	area    image.Rectangle // of the picture
	mipmaps int             // how many levels are up to date, beside the first
}

// bind readies the tile for p to draw it through a transform to the screen.
// Enlarged pixels stay square; reduced ones are averaged.
func (t *tile) bind(p program, transform mgl64.Mat3) {
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	switch scale := transform.At(0, 0); {
	case scale >= 1:
		setFilter(gl.NEAREST)
	case scale >= 0.5:
		setFilter(gl.LINEAR)
	default:
		if needed := bits.Len(uint(1 / scale)); t.mipmaps < needed {
			t.mipmaps = needed
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, int32(needed))
			gl.GenerateMipmap(gl.TEXTURE_2D)
		}
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	}

	// Inverted at full precision: a far corner of an enlarged picture lies a
	// million pixels from the screen.
	toScreen := transform.
		Mul3(mgl64.Translate2D(float64(t.area.Min.X), float64(t.area.Min.Y))).
		Mul3(mgl64.Scale2D(float64(t.size.X), float64(t.size.Y)))
	var toTile mgl32.Mat3
	for i, v := range toScreen.Inv() {
		toTile[i] = float32(v)
	}
	gl.UniformMatrix3fv(p.Uniform("screenToTile"), 1, false, &toTile[0])
}
