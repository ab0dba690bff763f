//go:build cgo

package gl

import (
	"fmt"
	"image"
	"math/bits"
	"unsafe"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A quad is one element of the record store. Each record is a whole number of
// them, and [glsl.Struct] writes its GLSL twin.
type quad = [4]uint32

// A drawRecord is a plan.Draw as shaders read it.
type drawRecord struct {
	corner, end      uint32 // of its box, as x | y<<16
	picture          int32  // the address of the texel at the corner; with a window, of texel (0, 0)
	strideAndOpacity uint32 // and the blend, as stride | opacity<<16 | blend<<24
	features         features
	color            uint32 // of a pane or fog; or the key, with the tolerance as alpha
	mask             int32  // like picture
	more             int32  // where its window or fog record is; its tint comes just before
}

func (r *drawRecord) box() plan.Box {
	return plan.Box{X0: uint16(r.corner), Y0: uint16(r.corner >> 16), X1: uint16(r.end), Y1: uint16(r.end >> 16)}
}

func (r *drawRecord) setBox(b plan.Box) {
	r.corner, r.end = uint32(b.X0)|uint32(b.Y0)<<16, uint32(b.X1)|uint32(b.Y1)<<16
}

type windowRecord struct {
	edges         [4]int32
	cosine, sine  int32
	width, height int32
	highU, highV  [3]int32
	lowU, lowV    [3]uint32
}

type fogRecord struct {
	originX, originY int32
	shift            uint32
	table            int32
}

const (
	drawQuads    = int(unsafe.Sizeof(drawRecord{}) / unsafe.Sizeof(quad{}))
	windowQuads  = int(unsafe.Sizeof(windowRecord{}) / unsafe.Sizeof(quad{}))
	maxDrawQuads = drawQuads + 1 + windowQuads // with a tint
)

func windowRecordOf(w *warp.Window, texture image.Point) windowRecord {
	return windowRecord{
		edges: [4]int32{w.Left, w.Top, w.Right, w.Bottom}, cosine: w.Cos, sine: w.Sin,
		width: int32(texture.X), height: int32(texture.Y),
		highU: w.U.High, highV: w.V.High, lowU: w.U.Low, lowV: w.V.Low,
	}
}

func appendRecord[R any](quads []quad, record *R) []quad {
	return append(quads, unsafe.Slice((*quad)(unsafe.Pointer(record)), unsafe.Sizeof(*record)/unsafe.Sizeof(quad{}))...)
}

// features are the things that a draw can ask of a shader.
type features uint32

const (
	hasPicture features = 1 << iota
	hasKey
	hasTolerance
	hasMatte
	hasFog
	hasDepth
	isSteep // its fog has no lookup table, so the thresholds are searched
	isNearest
	isLinear
	isFaded
	isTinted
	isBlended // by one of the blend modes that take a straight colour
	isMix256
	isAndOr
	isAndXor
	isHard // each texel replaces the canvas pixel or leaves it alone

	everyFeature = isHard<<1 - 1
)

// featureNames are the features' names in GLSL, lowest bit first.
var featureNames = [...]string{"PICTURE", "KEY", "TOLERANCE", "MATTE", "FOG", "DEPTH", "STEEP", "NEAREST", "LINEAR", "FADED", "TINTED", "BLENDED", "MIX256", "AND_OR", "AND_XOR", "HARD"}

// String returns f in GLSL.
func (f features) String() string { return fmt.Sprintf("%#xu", uint32(f)) }

func (f features) when(condition bool) features {
	if condition {
		return f
	}
	return 0
}

// busy reports whether one draw's code is long.
func (f features) busy() bool {
	return f&(isSteep|isBlended) != 0 || bits.OnesCount32(uint32(f)) >= busyFeatures
}

const busyFeatures = 5

func sourceFeatures(s *plan.Source) features {
	return hasPicture.when(s.Picture != nil) | hasKey.when(s.Keyed) | hasTolerance.when(s.Key.Tolerance > 0) | hasMatte.when(s.Matte != nil) |
		hasFog.when(s.Fog != nil) | hasDepth.when(s.Fog != nil && s.Fog.Depth != nil) | isMix256.when(s.Blend == scene.Mix256) |
		isAndOr.when(s.AndMask != nil && s.Blend == scene.Over) | isAndXor.when(s.Blend == scene.Xor) | isBlended.when(s.Blend > scene.Xor)
}

func drawFeatures(d *plan.Draw, s *plan.Source) features {
	return isNearest.when(d.Sampling == plan.Nearest) | isLinear.when(d.Sampling == plan.Linear) |
		isFaded.when(d.Opacity != 255) | isTinted.when(d.Tint != scene.Tint{}) | isHard.when(hard(d, s))
}

func hard(d *plan.Draw, s *plan.Source) bool {
	return d.Sampling == plan.Direct && d.Opacity == 255 && d.Tint == scene.Tint{} && s.Hard()
}

// A blendSet has a bit for each blend mode that a program can do.
type blendSet uint64

// orAll returns every blend mode, unless s has none.
func (s blendSet) orAll() blendSet {
	if s == 0 {
		return 0
	}
	return 1<<len(pixel.BlendModes) - 2<<scene.Xor
}

// glsl returns the function that chooses among them by number.
func (s blendSet) glsl() string {
	text := []byte("uvec4 blend(uint mode, uvec4 s, uvec4 d) {\n")
	for i, mode := range pixel.BlendModes {
		if s>>i&1 != 0 {
			text = fmt.Appendf(text, "    if (mode == %du) return %sBlend(s, d);\n", i, mode.Identifier())
		}
	}
	return string(text) + "    return d;\n}\n"
}
