// Package kernel holds the inner loops of the fast CPU renderer. Each exists
// in Go, as a loop round a formula of package pixel, and may also exist in
// assembly written by the generator in gen. All forms give the same bytes.
package kernel

import (
	"image/color"

	"example.com/glview/internal/warp"
)

// Slack is how many entries past the last one in use a kernel may touch in a
// [Plane] or in [Samples].
const Slack = 16

// Rows are pixels, starting at a block's corner. A Stride of 0 repeats one row.
type Rows struct {
	Pix    []color.NRGBA
	Stride int
}

// From returns the rows that start at (x, y).
func (r Rows) From(x, y int) Rows { return Rows{r.Pix[y*r.Stride+x:], r.Stride} }

// A Plane is rows of bytes, starting at a block's corner.
type Plane struct {
	Bytes  []uint8
	Stride int
}

// From returns the plane that starts at byte x of row y.
func (p Plane) From(x, y int) Plane { return Plane{p.Bytes[y*p.Stride+x:], p.Stride} }

// Samples is one row of [pixel.Sample], split so that each half lines up with
// alternate bytes of a pixel: R and B, then G and A.
type Samples struct{ RB, GA [][2]uint16 }

// A Block is the arguments of a kernel, which reads only those it needs.
type Block struct {
	Width, Height int
	Dst           Rows
	Under         Rows // the canvas so far; may be Dst itself
	Src           Rows
	AndMask       Rows
	Plane         Plane // fog levels, or a stencil with one bit a pixel, lowest first
	FirstBit      int   // of each stencil row; below 8
	Samples       Samples
	Color         color.NRGBA
	Opacity       uint8

	// For a turned or scaled row, Src is the whole texture.
	Window                      warp.Window
	TextureWidth, TextureHeight int32
}

// A Func is one kernel.
type Func func(*Block)

// A Set is every kernel, for one instruction set.
type Set struct {
	Name string

	// These make one row of texels in Dst.
	Tint    Func // Color with the alpha in Plane
	Nearest Func // Src through Window, and Color outside it

	// These make one row of Samples, at Opacity.
	Cover  Func // from Src
	Linear Func // from Src through Window

	// These combine one row of Samples with Under.
	Over, Mix256 Func

	// These go from Src and Under to Dst in one step, on any canvas.
	Copy           Func
	Stencil        Func // Src, made opaque, where Plane has a bit; else Under
	StencilInPlace Func // the same when Under is Dst
	AndOr, AndXor  Func

	// These are Cover and Over in one step, when Under is opaque.
	Dissolve   Func // opaque Src at Opacity
	Alpha      Func // Src at full opacity
	FadedAlpha Func // Src at Opacity
	Fog        Func // Tint at full opacity
}

// Sets returns the sets that this processor can run, slowest first.
func Sets() []Set { return append([]Set{portable()}, assembled()...) }
