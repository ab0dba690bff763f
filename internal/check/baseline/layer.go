//go:build cgo

package baseline

import (
	"cmp"
	"errors"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

const placementBytes = int(unsafe.Sizeof(scene.Placement{}))

// describePlacements makes a frame's own placements the instances' attributes,
// so that the host converts nothing.
func describePlacements() {
	var vertices, buffer uint32
	gl.GenVertexArrays(1, &vertices)
	gl.BindVertexArray(vertices)
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	var p scene.Placement
	for i, field := range []struct {
		count  int32
		kind   uint32
		offset uintptr
	}{
		{2, gl.INT, unsafe.Offsetof(p.At)},
		{1, gl.INT, unsafe.Offsetof(p.Rotate)},
		{2, gl.INT, unsafe.Offsetof(p.ScaleX)},
		{1, gl.UNSIGNED_INT, unsafe.Offsetof(p.Cell)},
		{1, gl.UNSIGNED_BYTE, unsafe.Offsetof(p.Fade)},
	} {
		gl.EnableVertexAttribArray(uint32(i))
		gl.VertexAttribPointerWithOffset(uint32(i), field.count, field.kind, false, int32(placementBytes), field.offset)
		gl.VertexAttribDivisor(uint32(i), 1)
	}
}

// A layer is a scene's, with the cheapest state that draws it.
type layer struct {
	*scene.Layer
	shape  warp.Shape
	warped bool // texels do not line up with pixels
	faded  bool
	alpha  scene.AlphaKind
}

func newLayer(from *scene.Layer, canvas image.Point) layer {
	l := layer{Layer: from, shape: warp.ShapeOf(from, canvas), faded: from.Fade != 0}
	l.warped = l.shape.Size != l.shape.Cell
	unscaled := func(f scene.Factor) bool { return f == 0 || f == scene.Unscaled }
	for _, p := range l.Appearances() {
		between := l.shape.Filter == scene.Linear && (p.At.X|p.At.Y)%scene.Pixel != 0
		l.warped = l.warped || between || p.Rotate != 0 || !unscaled(p.ScaleX) || !unscaled(p.ScaleY)
		l.faded = l.faded || p.Fade != 0
	}
	l.alpha = l.alphaKind()
	return l
}

func (l *layer) filtered() bool { return l.warped && l.shape.Filter == scene.Linear }

// video returns the frame whose planes the shader converts, if any.
func (l *layer) video() (*scene.YUV, image.Rectangle) {
	if l.Picture == nil || l.Key != nil || l.AndMask != nil {
		return nil, image.Rectangle{}
	}
	video, part := l.Picture.YUV()
	if video != nil && video.Format.ToneMapped() { // the shader has only the matrix
		return nil, image.Rectangle{}
	}
	return video, part
}

func (l *layer) alphaKind() scene.AlphaKind {
	kind := scene.Opaque
	switch video, _ := l.video(); {
	case l.AndMask != nil:
		return scene.Opaque
	case l.faded || l.Mask != nil || l.Fog != nil || l.Screen != nil, video != nil && video.A != nil, l.Picture == nil && l.Color.A != 255:
		return scene.SoftAlpha
	case l.Picture != nil && video == nil:
		kind = l.Picture.Alpha()
	}
	if l.Key != nil {
		kind = max(kind, scene.HardAlpha)
	}
	if kind == scene.HardAlpha && l.filtered() {
		return scene.SoftAlpha
	}
	return kind
}

func (l *layer) features() (f features) {
	video, _ := l.video()
	f.add("PICTURE", l.Picture != nil)
	f.add("SHEET", l.Sheet != scene.Sheet{})
	f.add("YUV", video != nil)
	f.add("YUV_ALPHA", video != nil && video.A != nil)
	f.add("SCREEN", l.Screen != nil)
	f.add("MASK", l.Mask != nil)
	f.add("WARPED", l.warped)
	f.add("ANCHORED", l.Anchor != nil && l.Fog == nil)
	f.add("SNAPPED", l.shape.Filter == scene.Nearest)
	f.add("FADED", l.faded)
	f.add("KEYED", l.alpha == scene.HardAlpha)
	if l.Fog != nil {
		f.add([]string{scene.Exp: "FOG FOG_EXP", scene.Exp2: "FOG FOG_EXP2", scene.Ramp: "FOG"}[l.Fog.Falloff], true)
		f.add("DEPTH", l.Fog.Depth != nil)
		f.add("INVERT", l.Fog.Invert)
	}
	return f
}

// ErrUnsupported is the error for what the baseline cannot draw.
var ErrUnsupported = errors.New("it has no groups, effects, blend modes or tints")

func (r *renderer) drawLayer(from *scene.Layer, canvas image.Point) error {
	placements := from.Appearances()
	if len(placements) == 0 {
		return nil
	}
	if from.Group != nil || from.MaskGroup != nil || from.Effects != (scene.Effects{}) || from.Blend > scene.Xor || from.Tint != (scene.Tint{}) {
		return ErrUnsupported
	}
	l := newLayer(from, canvas)
	p, err := r.use(l.features())
	if err != nil {
		return err
	}
	l.place(p, canvas)
	if l.Mask != nil {
		r.textures.bind(maskUnit, source{picture: l.Mask, role: asMask}, gl.LINEAR)
	}
	gl.BufferData(gl.ARRAY_BUFFER, len(placements)*placementBytes, unsafe.Pointer(&placements[0]), gl.STREAM_DRAW)
	draw := func() { gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(placements))) }

	if l.alpha == scene.SoftAlpha {
		gl.Enable(gl.BLEND)
		defer gl.Disable(gl.BLEND)
	}
	switch {
	case l.AndMask != nil:
		r.drawMasked(&l, draw)
		return nil
	case l.Picture != nil:
		r.setPicture(p, &l)
	case l.Fog != nil:
		r.setFog(p, &l, canvas)
	default:
		setColour(p, l.Color)
	}
	draw()
	return nil
}

// place sets the uniforms of the vertex shader.
func (l *layer) place(p *glcontext.Program, canvas image.Point) {
	anchor := cmp.Or(l.Anchor, &scene.Point{})
	setPair(p, "canvas", canvas.X, canvas.Y)
	setPair(p, "size", l.shape.Size.X, l.shape.Size.Y)
	setPair(p, "anchor", anchor.X.Pixels(), anchor.Y.Pixels())
	gl.Uniform1f(p.Uniform("layerOpacity"), float32(l.Fade.Opacity())/255)
	if l.Sheet != (scene.Sheet{}) {
		whole := l.Picture.Size()
		columns, _ := l.Sheet.Grid(whole)
		p.SetInt("columns", columns)
		p.SetInt("margin", l.Sheet.Margin)
		p.SetInt("spacing", l.Sheet.Spacing)
		p.SetPoint("cellSize", l.Sheet.Cell)
		p.SetPoint("sheetSize", whole)
	}
}
