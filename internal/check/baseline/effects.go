//go:build cgo

package baseline

import (
	"cmp"
	"image"
	"image/color"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

func setColour(p *glcontext.Program, c color.NRGBA) {
	channels := unit(premultiplied(c))
	gl.Uniform4fv(p.Uniform("colour"), 1, &channels[0])
}

func (r *renderer) setPicture(p *glcontext.Program, l *layer) {
	filter := int32(gl.NEAREST)
	if l.filtered() {
		filter = gl.LINEAR
	}
	if video, _ := l.video(); video != nil {
		r.setVideo(p, l, filter)
	} else {
		r.textures.bind(pictureUnit, source{picture: l.Picture, key: *cmp.Or(l.Key, &scene.Key{}), keyed: l.Key != nil}, filter)
	}
	if l.Screen != nil {
		shot := l.Screen.Shot
		r.textures.bind(plateUnit, source{picture: shot.Plate, role: asStored}, filter)
		setTriple(p, "left", shot.Left, 1)
		setTriple(p, "right", shot.Right, 1)
		setTriple(p, "spill", shot.Spill, 1)
		setPair(p, "clip", float64(max(shot.Noise, l.Screen.ClipBlack))/255, float64(255-l.Screen.ClipWhite)/255)
	}
}

func (r *renderer) setVideo(p *glcontext.Program, l *layer, filter int32) {
	video, part := l.video()
	r.textures.bind(pictureUnit, source{picture: l.Picture, role: asLuma}, filter)
	r.textures.bind(cbUnit, source{picture: l.Picture, role: asCb}, gl.LINEAR)
	r.textures.bind(crUnit, source{picture: l.Picture, role: asCr}, gl.LINEAR)
	if video.A != nil {
		r.textures.bind(alphaUnit, source{picture: l.Picture, role: asAlpha}, filter)
	}
	w, h := float64(video.Size.X), float64(video.Size.Y)
	setPair(p, "cropCorner", float64(part.Min.X)/w, float64(part.Min.Y)/h)
	setPair(p, "cropSize", float64(part.Dx())/w, float64(part.Dy())/h)

	const one = 1 << pixel.YUVBits
	red, blue := video.Format.Matrix.Weights()
	d := pixel.NewYUVDecoder(red, blue, video.Format.FullRange, false)
	setPair(p, "lumaRamp", float64(d.Luma)/one, float64(d.Offset-one/2)/(255*one))
	setTriple(p, "cbGain", d.Cb, one/16)
	setTriple(p, "crGain", d.Cr, one/16)
}

func (r *renderer) setFog(p *glcontext.Program, l *layer, canvas image.Point) {
	f := l.Fog
	if f.Depth != nil {
		r.textures.bind(pictureUnit, source{picture: f.Depth, role: asDepth}, gl.LINEAR)
	}
	settings := fog.Describe(f, 255, canvas, f.Depth)
	origin := cmp.Or(f.Origin, new(scene.Pt(float64(canvas.X)/2, float64(canvas.Y))))
	setColour(p, cmp.Or(l.Color, scene.PaleGrey))
	setPair(p, "origin", origin.X.Pixels(), origin.Y.Pixels())
	setPair(p, "ramp", f.Start, cmp.Or(f.End, settings.Farthest()))
	gl.Uniform1f(p.Uniform("density"), float32(cmp.Or(f.Density, settings.UsualDensity())))
}

// drawMasked takes the classic two passes of logic operations. They are for the
// whole layer, so its placements show through one another where they overlap.
func (r *renderer) drawMasked(l *layer, draw func()) {
	stage, choose := uint32(gl.COLOR_LOGIC_OP), gl.LogicOp
	if r.onES {
		stage, choose = gl.BLEND, blendAsLogicOp
		defer gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
	gl.Enable(stage)
	defer gl.Disable(stage)
	gl.ColorMask(true, true, true, false)
	defer gl.ColorMask(true, true, true, true)

	r.textures.bind(pictureUnit, source{picture: l.AndMask, role: asStored}, gl.NEAREST)
	choose(gl.AND)
	draw()
	r.textures.bind(pictureUnit, source{picture: l.Picture, role: asStored}, gl.NEAREST)
	choose([]uint32{scene.Over: gl.OR, scene.Xor: gl.XOR}[l.Blend])
	draw()
}

// blendAsLogicOp is for OpenGL ES, which has no logic operations. It gives the
// same wherever one side is black or white.
func blendAsLogicOp(op uint32) {
	switch op {
	case gl.AND:
		gl.BlendFunc(gl.ZERO, gl.SRC_COLOR)
	case gl.OR:
		gl.BlendFunc(gl.ONE, gl.ONE)
	default:
		gl.BlendFunc(gl.ONE_MINUS_DST_COLOR, gl.ONE_MINUS_SRC_COLOR)
	}
}
