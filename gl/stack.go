//go:build cgo

package gl

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// maxStack is the most layers that get a program of their own: see stack.glsl.
// Their records fit the 128 uniform vectors that OpenGL promises a compute shader.
const maxStack = 17

func stackQuads(layers int) int { return min(layers*maxDrawQuads, 120) }

// A stack is the features of each layer, in order.
type stack struct {
	layers   int
	features [maxStack]features
}

// steadyStack returns the batch as a stack, if that is worth compiling: its
// draws are few and large, and have come this way before.
func (b *batch) steadyStack(area image.Rectangle) (s stack) {
	if b.count > maxStack || len(b.crowds) > 0 || len(b.quads)*drawQuads+len(b.more) > stackQuads(len(b.quads)) || area.Dx()*area.Dy() < smallPassPixels {
		return stack{}
	}
	covered := 0
	for i, d := range b.draws {
		s.features[i], covered = b.quads[i].features, covered+d.Box.Rect().Dx()*d.Box.Rect().Dy()
	}
	if s.layers = len(b.quads); 3*covered < s.layers*area.Dx()*area.Dy() {
		return stack{}
	}
	if !b.stacksSeen[s] {
		b.stacksSeen[s] = true
		return stack{}
	}
	return s
}

// glsl returns the stack as a row of LAYER macros.
func (s stack) glsl() string {
	var text strings.Builder
	for i, f := range s.features[:s.layers] {
		fmt.Fprintf(&text, "LAYER(%d, %v) ", i, f)
	}
	return text.String()
}

// drawStack draws the batch as a stack, if it is one and its program is ready.
func (b *batch) drawStack(area image.Rectangle) (drawn bool, err error) {
	s := b.steadyStack(area)
	if s.layers == 0 {
		return false, nil
	}
	v := variant{entry: b.compositeEntry(), some: b.some, blends: b.blends, translucent: !b.opaque, start: b.start, stack: s}
	p, err := b.useIfReady(v.tuned(b.stackTuning))
	if p == nil {
		return false, err
	}
	var quads []quad
	for i := range b.quads {
		quads = appendRecord(quads, &b.quads[i])
	}
	quads = append(quads, b.more...)
	gl.Uniform4uiv(p.Uniform("stackRecords"), int32(len(quads)), &quads[0][0])
	b.run(p, area, area.Min.Y, b.load)
	return true, nil
}
