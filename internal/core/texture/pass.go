package texture

import (
	"image"
	"reflect"
	"unsafe"

	"example.com/glview/internal/base/raster"
)

// A Pass makes a texture from others, each texel by itself. It is a Go function
// here, the GLSL file passes/NAME.glsl, and optionally a kernel of the same name.
type Pass struct {
	Name   string
	Format Format       // of the result
	Slots  []Slot       // its inputs
	Params reflect.Type // a struct of 32-bit integers, or nil
	Row    func(*Args)  // makes one row

	// Source writes the GLSL, in place of a file. Passes that differ only in
	// this and in a [Slot.Where] may share a name, and so a kernel.
	Source func() string
}

// A Slot describes one input of a pass. GLSL reads it with a function of its name.
type Slot struct {
	Name   string
	Format Format
	Table  bool // it is a [Table], read by index
	Inside bool // the pass reads nothing beyond its edges, which otherwise repeat

	// Where marks a Byte input, one texel of which stands for [Input.Of] of the
	// result's. Where it is 0 the pass is not run, and the result holds anything.
	// With an [Input.Beyond] of 1 the marks are staggered: each is centred on a corner of the grid.
	Where bool
}

var passes []*Pass

// Define adds a pass to the table, and returns it.
func Define(p Pass) *Pass {
	if len(p.Slots) > MaxInputs || p.Params != nil && p.Params.Size() > unsafe.Sizeof(Params{}) {
		panic("the pass " + p.Name + " has too many inputs or parameters")
	}
	passes = append(passes, &p)
	return &p
}

// Passes returns the table of passes, for reading only.
func Passes() []*Pass { return passes }

// MaxInputs is the most slots that a pass has.
const MaxInputs = 6

// Inputs fill a pass's slots. One that the pass will not read may be left empty.
type Inputs [MaxInputs]Input

// An Input is a texture, and which of its texels each of the result's needs:
// those within Margin of (x, y) * Per / Of, rounded down.
type Input struct {
	*Texture
	Offset  image.Point // the texel that the pass sees as (0, 0)
	Margin  image.Point
	Beyond  image.Point // more margin, to the right and below
	Per, Of image.Point // both zero for one to one
}

// Centre returns the middle of what a texel of the result needs, as the pass sees it.
func (in *Input) Centre(at image.Point) image.Point {
	if in.Of.X == 0 {
		return at
	}
	return image.Pt(at.X*in.Per.X/in.Of.X, at.Y*in.Per.Y/in.Of.Y)
}

// Reach returns the texels that a part of the result needs, edges or no edges.
func (in *Input) Reach(part image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{
		Min: in.Centre(part.Min).Sub(in.Margin),
		Max: in.Centre(part.Max.Sub(one)).Add(one).Add(in.Margin).Add(in.Beyond),
	}.Add(in.Offset)
}

// Clamp returns the texels that stand for those of r: beyond the edges, the nearest.
func (t *Texture) Clamp(r image.Rectangle) image.Rectangle {
	return image.Rect(
		min(max(r.Min.X, 0), t.Size.X-1), min(max(r.Min.Y, 0), t.Size.Y-1),
		min(max(r.Max.X, 1), t.Size.X), min(max(r.Max.Y, 1), t.Size.Y))
}

// Params hold the bytes of a pass's parameters.
type Params [32]uint32

// Pack returns a struct of 32-bit integers as Params.
func Pack[P any](p P) (packed Params) {
	*As[P](&packed) = p
	return packed
}

// As returns the struct that was packed.
func As[P any](packed *Params) *P { return (*P)(unsafe.Pointer(packed)) }

// Args are the arguments for one row of a pass.
type Args struct {
	Width int
	X, Y  int32 // of the row's first texel
	Dst   raster.Rows

	// In points at the first texel's [Input.Centre], which is At, or at a
	// table's start. Kernels may read [Slack] bytes past all but a Pixel's row.
	In [MaxInputs]raster.Rows
	At [MaxInputs][2]int32

	Params Params
}

// Slack is the room after a texture's memory.
const Slack = 256
