// Package kernel holds the inner loops of the fast CPU renderer. Each exists
// in Go, as a loop round a formula of package pixel, and may also exist in
// assembly written by the generator in gen. All forms give the same bytes.
package kernel

import (
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Block is the arguments of a kernel, which reads only those it needs.
type Block struct {
	Width, Height int
	Dst           raster.Rows
	Under         raster.Rows // the canvas so far; may be Dst itself, or Packed
	Src           raster.Rows
	AndMask       raster.Rows
	Plane         raster.Rows // fog levels, or a stencil with one bit a pixel, lowest first
	FirstBit      int         // of each stencil row; below 8
	Color         color.NRGBA
	Tint          scene.Tint
	Opacity       uint8
	ChromaTap     int // from [pixel.ChromaTap]

	// Stream lets Dst be written past the cache, which saves reading it first.
	// Other cores see such writes only after [Set.Fence].
	Stream bool

	// One row of [pixel.Sample], split so that each half lines up with
	// alternate bytes of a pixel.
	RB, GA raster.Rows

	// For a turned or scaled row, Src is the whole texture.
	Window                      warp.Window
	TextureWidth, TextureHeight int32
	LowerShare                  uint8 // in 256ths, of the second of two rows
}

// A Func is one kernel.
type Func func(*Block)

// A Set is every kernel, for one instruction set. Those that have no assembly
// are the plain ones.
type Set struct {
	Name string

	// These make one row of texels in Dst.
	Straighten Func // the row of samples, with coverage as alpha
	FogTexels  Func // Color with the alpha in Plane
	Nearest    Func // Src through Window, and Color outside it

	// These make one row of samples, at Opacity.
	Cover  Func // from Src
	Linear Func // from Src through Window

	// Scaled is Linear and Over for one upright row that is opaque and wholly
	// covered. Src is the two rows of the texture that it lies between.
	Scaled Func

	// Tinted multiplies one row of samples by Tint, in place.
	Tinted Func

	// These combine one row of samples with Under.
	Over, Mix256 Func

	// These go from Src and Under to Dst in one step, on any canvas.
	Copy           Func // Src may be Packed
	Stencil        Func // Src, made opaque, where Plane has a bit; else Under
	StencilInPlace Func // the same when Under is Dst
	Scatter        Func // the same for one row, with only the visible texels in Src, Packed
	AndOr, AndXor  Func

	// These are Cover and Over in one step, when Under is opaque.
	Dissolve    Func // opaque Src, which may be Packed, at Opacity
	Alpha       Func // Src at full opacity
	FadedAlpha  Func // Src at Opacity
	Dissolve256 Func // Dissolve by the mix256 blend
	Alpha256    Func // FadedAlpha by the mix256 blend
	Fog         Func // FogTexels at full opacity
	AddLight    Func // the add blend of opaque Src, which may be Packed
	EraseOpaque Func // the erase blend of the alphas in Plane

	// Blends has one kernel for each of [pixel.BlendModes], which lays Src, at
	// Opacity and times Tint, on Under. Either may be Packed.
	Blends []Func

	// Passes holds the passes that are in assembly, by name.
	Passes map[string]func(*texture.Args)

	// ToLuma writes a byte to Dst for each pixel of one row of Src.
	ToLuma Func

	// ToChroma writes Width samples of Cb to Dst, and of Cr to Plane, from two
	// opaque rows of Src. It may read a pixel before them, and [ChromaSlack] after.
	ToChroma Func

	// Classify sets a bit in Plane for each texel of one row of Src that is not
	// clear, and one in the next row of Plane for each that is solid.
	Classify Func

	Fence Func
}

// Sets returns the sets that this processor can run, slowest first.
func Sets() []Set { return append([]Set{portable()}, assembled()...) }
