//go:build cgo

package gl

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/scene"
)

// NewInContext returns a Renderer that draws in the caller's own OpenGL context,
// of version 3.3 or later. procAddress finds its functions, as
// glfw.GetProcAddress does. The context must be current during this and every
// later call, Close included. Each call leaves its state as it was, except for
// image unit 0. [Options.Device] is ignored.
func NewInContext(procAddress func(name string) unsafe.Pointer, opts Options) (*Renderer, error) {
	if err := glcontext.Bind(procAddress); err != nil {
		return nil, err
	}
	if gl.GetString(gl.VERSION) == nil {
		return nil, errors.New("no OpenGL context is current on this thread")
	}
	return newRenderer(borrowed{}, currentDevice(), opts)
}

// CopyTo copies a part of one of r's canvases to the corner of an RGBA8 2D
// texture, without leaving the GPU. Alpha stays straight, and the top row
// becomes the texture's row 0.
func (r *Renderer) CopyTo(texture uint32, from scene.Canvas, part image.Rectangle) error {
	c, ours := from.(*canvas)
	if !ours || c.renderer != r {
		return errors.New("the canvas belongs to another renderer")
	}
	return r.do(func() error {
		target := panel{area: part, texture: texture}
		target.attach()
		defer gl.DeleteFramebuffers(1, &target.framebuffer)
		if gl.GetError() != gl.NO_ERROR || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
			return fmt.Errorf("texture %d cannot be drawn to: give it RGBA8 storage first", texture)
		}
		p, err := r.use(variant{entry: exportEntry})
		if err != nil {
			return err
		}
		r.drawTo(&target)
		for _, source := range c.surface.panels {
			if overlap := source.area.Intersect(part); !overlap.Empty() {
				source.readAsBefore()
				p.SetPoint("panelOrigin", source.area.Min.Sub(part.Min))
				target.cover(overlap)
			}
		}
		return nil
	})
}

// borrowed is a context that the caller owns.
type borrowed struct{}

func (borrowed) Stop() {}

// do puts the context in its initial state, as far as drawing depends on it,
// and afterwards back.
func (borrowed) Do(call func() error) error {
	for range 8 { // the caller's errors are not ours
		gl.GetError()
	}
	get := func(name uint32) uint32 { return uint32(integer(name)) }
	for _, feature := range [...]uint32{
		gl.BLEND, gl.COLOR_LOGIC_OP, gl.CULL_FACE, gl.DEPTH_TEST, gl.DITHER, gl.FRAMEBUFFER_SRGB,
		gl.RASTERIZER_DISCARD, gl.SCISSOR_TEST, gl.STENCIL_TEST,
	} {
		if gl.IsEnabled(feature) {
			defer gl.Enable(feature)
		} else {
			defer gl.Disable(feature)
		}
		gl.Disable(feature)
	}
	for _, name := range [...]uint32{
		gl.PACK_ROW_LENGTH, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_ROWS,
	} {
		defer gl.PixelStorei(name, int32(get(name)))
		gl.PixelStorei(name, 0)
	}
	for _, name := range [...]uint32{gl.PACK_ALIGNMENT, gl.UNPACK_ALIGNMENT} {
		defer gl.PixelStorei(name, int32(get(name)))
		gl.PixelStorei(name, 4)
	}
	for target, binding := range map[uint32]uint32{
		gl.PIXEL_PACK_BUFFER: gl.PIXEL_PACK_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER: gl.PIXEL_UNPACK_BUFFER_BINDING, gl.TEXTURE_BUFFER: gl.TEXTURE_BUFFER,
	} {
		defer gl.BindBuffer(target, get(binding))
		gl.BindBuffer(target, 0)
	}
	defer gl.ActiveTexture(get(gl.ACTIVE_TEXTURE))
	for unit := range uint32(unitsUsed) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		defer gl.BindTexture(gl.TEXTURE_2D, get(gl.TEXTURE_BINDING_2D))
		defer gl.BindTexture(gl.TEXTURE_BUFFER, get(gl.TEXTURE_BINDING_BUFFER))
		defer gl.ActiveTexture(gl.TEXTURE0 + unit)
		defer gl.BindSampler(unit, get(gl.SAMPLER_BINDING))
		gl.BindSampler(unit, 0)
	}

	var viewport, scissor [4]int32
	var writes [4]bool
	gl.GetIntegerv(gl.VIEWPORT, &viewport[0])
	gl.GetIntegerv(gl.SCISSOR_BOX, &scissor[0])
	gl.GetBooleanv(gl.COLOR_WRITEMASK, &writes[0])
	defer gl.Viewport(viewport[0], viewport[1], viewport[2], viewport[3])
	defer gl.Scissor(scissor[0], scissor[1], scissor[2], scissor[3])
	defer gl.ColorMask(writes[0], writes[1], writes[2], writes[3])
	defer gl.PolygonMode(gl.FRONT_AND_BACK, get(gl.POLYGON_MODE))
	defer gl.UseProgram(get(gl.CURRENT_PROGRAM))
	defer gl.BindVertexArray(get(gl.VERTEX_ARRAY_BINDING))
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, get(gl.READ_FRAMEBUFFER_BINDING))
	defer gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, get(gl.DRAW_FRAMEBUFFER_BINDING))
	gl.ColorMask(true, true, true, true)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	return call()
}
