// Package texture describes pictures that a renderer holds or makes.
//
// A [Texture] is a recipe: host memory, a group of layers, or a [Pass] over
// other textures. A [Graph] gives equal recipes the same Texture, so what does
// not change is made once. Each renderer makes the parts that it needs, where
// it draws: [Host] on the processor, package gl on the device.
package texture

import (
	"image"

	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A Format is what a texel holds.
type Format uint8

// The formats.
const (
	Pixel Format = iota // color.NRGBA
	Byte                // uint8
	Short               // uint16
	Word                // int32
	Deep                // pixel.Deep
	Wide                // pixel.Wide
)

// Bytes returns the size of a texel.
func (f Format) Bytes() int {
	return [...]int{Pixel: 4, Byte: 1, Short: 2, Word: 4, Deep: 8, Wide: 16}[f]
}

// A Texture is a recipe, which never changes, and what a renderer has made of it.
type Texture struct {
	Size   image.Point
	Format Format

	// It has one of these.
	Memory raster.Rows
	Group  *scene.Frame
	Pass   *Pass

	IsTable bool // see [Table]

	Inputs Inputs
	Params Params

	// Kept says that the texture stays for later frames. Otherwise it does so
	// only if it is drawn, and is made afresh for each pass that reads it.
	Kept bool

	// Storage is the renderer's own, and holds the texels of Area.
	Storage any
	Area    image.Rectangle

	picture *scene.Picture // whose pixels Memory is
	alpha   scene.AlphaKind
	held    int    // bytes of host memory that the recipe keeps alive
	usedIn  uint64 // the frame that last asked for Area
}

// Bounds returns the rectangle of the whole texture.
func (t *Texture) Bounds() image.Rectangle { return image.Rectangle{Max: t.Size} }

// Alpha says which alpha values the texture can have.
func (t *Texture) Alpha() scene.AlphaKind {
	if t.picture != nil {
		return t.picture.Alpha()
	}
	return t.alpha
}

// Picture returns the picture that the texture shows unchanged, or nil.
func (t *Texture) Picture() *scene.Picture { return t.picture }

// Bytes returns how much memory the texture can keep alive.
func (t *Texture) Bytes() int {
	if t.Memory.Exist() {
		return t.held
	}
	return t.held + t.Size.X*t.Size.Y*t.Format.Bytes()
}

// Keep marks a texture that is slow to make, and returns it.
func (t *Texture) Keep() *Texture {
	t.Kept = true
	return t
}
