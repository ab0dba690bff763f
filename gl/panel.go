//go:build cgo

package gl

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// maxPanelSide keeps one texture within what any driver will allocate.
const maxPanelSide = 8192

// A panel is a texture of packed pixels that can be drawn to. Its row 0 is the
// top one, so nothing is ever flipped.
type panel struct {
	area                 image.Rectangle // of the canvas
	texture, framebuffer uint32
}

func newPanel(area image.Rectangle) panel {
	p := panel{area: area, texture: newTexture(beforeUnit, gl.TEXTURE_2D)}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R32UI, int32(area.Dx()), int32(area.Dy()), 0, gl.RED_INTEGER, gl.UNSIGNED_INT, nil)
	p.attach()
	return p
}

// attach gives the texture a framebuffer, and binds that.
func (p *panel) attach() {
	gl.GenFramebuffers(1, &p.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
}

func (p *panel) free() {
	gl.DeleteFramebuffers(1, &p.framebuffer)
	gl.DeleteTextures(1, &p.texture)
	*p = panel{}
}

// local returns a part of the canvas as OpenGL wants it, within the panel.
func (p *panel) local(r image.Rectangle) (x, y, width, height int32) {
	corner := r.Min.Sub(p.area.Min)
	return int32(corner.X), int32(corner.Y), int32(r.Dx()), int32(r.Dy())
}

// drawTo makes a panel the target of fragment shaders.
func (r *Renderer) drawTo(p *panel) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	gl.BindVertexArray(r.vertices)
	gl.Viewport(p.local(p.area))
	gl.Enable(gl.SCISSOR_TEST)
}

// cover runs the current program on part of the panel that is being drawn to.
func (p *panel) cover(r image.Rectangle) {
	gl.Scissor(p.local(r))
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// dispatch runs the current compute program for as many pixels as r has, with
// the panel as its image.
func (p *panel) dispatch(program *program, r image.Rectangle) {
	gl.BindImageTexture(0, p.texture, 0, false, 0, gl.READ_WRITE, gl.R32UI)
	width, height := program.group.X, program.group.Y*program.column
	gl.DispatchCompute(uint32((r.Dx()+width-1)/width), uint32((r.Dy()+height-1)/height), 1)
}

// read copies a part of the panel to the same part of img.
func (p *panel) read(img *image.NRGBA, part image.Rectangle) {
	p.readTo(unsafe.Pointer(&img.Pix[0]), img.Stride/4, part)
}

// readTo does so for a picture in memory or, given nil, in the bound pack buffer.
func (p *panel) readTo(picture unsafe.Pointer, stride int, part image.Rectangle) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	for name, value := range map[uint32]int{gl.PACK_ROW_LENGTH: stride, gl.PACK_SKIP_PIXELS: part.Min.X, gl.PACK_SKIP_ROWS: part.Min.Y} {
		gl.PixelStorei(name, int32(value))
		defer gl.PixelStorei(name, 0)
	}
	x, y, width, height := p.local(part)
	gl.ReadPixels(x, y, width, height, gl.RED_INTEGER, gl.UNSIGNED_INT, picture)
}

// readAsBefore binds the panel to the shaders' sampler of that name.
func (p *panel) readAsBefore() {
	gl.ActiveTexture(gl.TEXTURE0 + beforeUnit)
	gl.BindTexture(gl.TEXTURE_2D, p.texture)
}
