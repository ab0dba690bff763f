//go:build cgo

package gl

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/glversion"
)

// A setting is state of a context that drawing depends on or changes. Calling it
// makes that state harmless, and returns the way back.
type setting func() (restore func())

// borrowed is a context that the caller owns.
type borrowed []setting

func (borrowed) Stop() {}

// Do runs a call with every setting harmless.
func (b borrowed) Do(call func() error) error {
	for range 8 { // the caller's errors are not ours
		gl.GetError()
	}
	for _, set := range b {
		defer set()()
	}
	return call()
}

// Only the compatibility profile has these.
const alphaTest, polygonStipple = 0x0BC0, 0x0B42

// borrow lists the settings that the current context has.
func borrow() borrowed {
	version := glcontext.Version()
	has := func(since glversion.Version, extensions ...string) bool {
		return version.Includes(since) || slices.ContainsFunc(extensions, glcontext.HasExtension)
	}
	b := borrowed{
		objects, bufferBinding(gl.PIXEL_PACK_BUFFER, gl.PIXEL_PACK_BUFFER_BINDING), bufferBinding(gl.PIXEL_UNPACK_BUFFER, gl.PIXEL_UNPACK_BUFFER_BINDING),
		disabled(gl.CULL_FACE, gl.DITHER, gl.RASTERIZER_DISCARD), packing(4, gl.PACK_ALIGNMENT, gl.UNPACK_ALIGNMENT),
		packing(0, gl.PACK_ROW_LENGTH, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_ROWS),
		textureUnits(gl.TEXTURE_2D, gl.TEXTURE_BINDING_2D), samplers,
	}
	if !version.ES {
		b = append(b, polygonMode, packing(0, gl.PACK_SWAP_BYTES, gl.UNPACK_SWAP_BYTES), disabled(gl.COLOR_LOGIC_OP, gl.FRAMEBUFFER_SRGB, gl.POLYGON_SMOOTH),
			bufferBinding(gl.TEXTURE_BUFFER, gl.TEXTURE_BUFFER), textureUnits(gl.TEXTURE_BUFFER, gl.TEXTURE_BINDING_BUFFER))
		for plane := range uint32(integer(gl.MAX_CLIP_DISTANCES)) {
			b = append(b, disabled(gl.CLIP_DISTANCE0+plane))
		}
		if integer(gl.CONTEXT_PROFILE_MASK)&gl.CONTEXT_COMPATIBILITY_PROFILE_BIT != 0 {
			b = append(b, disabled(alphaTest, polygonStipple))
		}
	}
	if !version.ES || has(glversion.Version{ES: true, Major: 3, Minor: 2}, "GL_OES_draw_buffers_indexed", "GL_EXT_draw_buffers_indexed") {
		b = append(b, firstDrawBuffer)
	} else {
		b = append(b, disabled(gl.BLEND), colorMask)
	}
	if has(glversion.Version{Major: 4, Minor: 1}, "GL_ARB_viewport_array", "GL_OES_viewport_array") {
		for i := range uint32(integer(gl.MAX_VIEWPORTS)) {
			b = append(b, indexedViewport(i))
		}
	} else {
		b = append(b, viewport, disabled(gl.SCISSOR_TEST))
	}
	if has(glversion.Version{Major: 4, Minor: 5}, "GL_ARB_clip_control", "GL_EXT_clip_control") {
		b = append(b, clipOrigin)
	}
	if version.HasCompute() {
		b = append(b, imageUnit, bufferBinding(gl.SHADER_STORAGE_BUFFER, gl.SHADER_STORAGE_BUFFER_BINDING))
		for i := range uint32(bindingsUsed) {
			b = append(b, storageBinding(i))
		}
	}
	return b
}
