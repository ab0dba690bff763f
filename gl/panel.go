//go:build cgo

package gl

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/texture"
)

// maxPanelSide keeps one texture within what any driver will allocate.
const maxPanelSide = 8192

// formats says how OpenGL stores each texture.Format. All are integers, which it never converts.
var formats = [...]struct {
	internal          int32
	channels, element uint32
	layout            string
}{
	texture.Pixel: {gl.R32UI, gl.RED_INTEGER, gl.UNSIGNED_INT, "r32ui"},
	texture.Byte:  {gl.R8UI, gl.RED_INTEGER, gl.UNSIGNED_BYTE, "r8ui"},
	texture.Short: {gl.R16UI, gl.RED_INTEGER, gl.UNSIGNED_SHORT, "r16ui"},
	texture.Word:  {gl.R32UI, gl.RED_INTEGER, gl.UNSIGNED_INT, "r32ui"},
	texture.Deep:  {gl.RGBA16UI, gl.RGBA_INTEGER, gl.UNSIGNED_SHORT, "rgba16ui"},
	texture.Wide:  {gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT, "rgba32ui"},
}

// A panel is an OpenGL texture that can be drawn to. Its row 0 is the top one,
// so nothing is ever flipped.
type panel struct {
	area                 image.Rectangle // of its surface
	format               texture.Format
	texture, framebuffer uint32
}

func newPanel(area image.Rectangle, format texture.Format) panel {
	p, f := panel{area: area, format: format, texture: newTexture(beforeUnit, gl.TEXTURE_2D)}, formats[format]
	if glcontext.Version().ES { // whose images must be immutable, which OpenGL 3.3 cannot make
		gl.TexStorage2D(gl.TEXTURE_2D, 1, uint32(f.internal), int32(area.Dx()), int32(area.Dy()))
	} else {
		gl.TexImage2D(gl.TEXTURE_2D, 0, f.internal, int32(area.Dx()), int32(area.Dy()), 0, f.channels, f.element, nil)
	}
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

// beginImage makes the panel the image of compute shaders, whose stores would
// not otherwise wait for earlier reads of it.
func (p *panel) beginImage() {
	gl.BindImageTexture(0, p.texture, 0, false, 0, gl.READ_WRITE, uint32(formats[p.format].internal))
	gl.MemoryBarrier(gl.SHADER_IMAGE_ACCESS_BARRIER_BIT)
}

// endImage shows their stores to whatever comes next.
func (*panel) endImage() { gl.MemoryBarrier(gl.ALL_BARRIER_BITS) }

// write copies host memory to a part of the panel.
func (p *panel) write(part image.Rectangle, from raster.Rows) {
	p.readAsBefore()
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(from.Stride()))
	x, y, width, height := p.local(part)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, formats[p.format].channels, formats[p.format].element, unsafe.Pointer(&from.Bytes(0, 1)[0]))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

// read is the way back.
func (p *panel) read(part image.Rectangle, to raster.Rows) {
	p.readPixels(part, unsafe.Pointer(&to.Bytes(0, 1)[0]), 0, to.Stride())
}

// readToBuffer reads to the bound pack buffer, from a texel of that on.
func (p *panel) readToBuffer(part image.Rectangle, first, stride int) {
	p.readPixels(part, nil, first, stride)
}

// An offset into a buffer is given as texels to skip, because Go has no pointer that could hold it.
func (p *panel) readPixels(part image.Rectangle, to unsafe.Pointer, skip, stride int) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	gl.PixelStorei(gl.PACK_ALIGNMENT, 1)
	for name, value := range map[uint32]int{gl.PACK_ROW_LENGTH: stride, gl.PACK_SKIP_PIXELS: skip % stride, gl.PACK_SKIP_ROWS: skip / stride} {
		gl.PixelStorei(name, int32(value))
		defer gl.PixelStorei(name, 0)
	}
	x, y, width, height := p.local(part)
	gl.ReadPixels(x, y, width, height, formats[p.format].channels, formats[p.format].element, to)
}

// copyTo copies a part of the panel to a place in another.
func (p *panel) copyTo(other *panel, part image.Rectangle, at image.Point) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	other.readAsBefore()
	x, y, width, height := p.local(part)
	gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, int32(at.X), int32(at.Y), x, y, width, height)
}

// readAsBefore binds the panel to the shaders' sampler of that name.
func (p *panel) readAsBefore() { bindTexture(beforeUnit, p.texture) }

func bindTexture(unit, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
}
