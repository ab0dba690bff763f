//go:build cgo && !headless

package window

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A target is an RGBA8 texture that can be drawn to. Its row 0 is the top one.
type target struct {
	size                 image.Point
	texture, framebuffer uint32
}

func newTarget(size image.Point) target {
	t := target{size: size}
	gl.GenTextures(1, &t.texture)
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	setFilter(gl.NEAREST)
	gl.GenFramebuffers(1, &t.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	return t
}

// setFilter gives the bound texture one filter for both directions, which spares
// a software sampler the choice at each pixel.
func setFilter(filter int32) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
}

func (t *target) bounds() image.Rectangle { return image.Rectangle{Max: t.size} }

func (t *target) drawTo() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(box(t.bounds()))
}

// upload copies img's pixels in r to the same place less origin.
func (t *target) upload(img *image.NRGBA, r image.Rectangle, origin image.Point) {
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Stride/4))
	x, y, width, height := box(r.Sub(origin))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&img.Pix[img.PixOffset(r.Min.X, r.Min.Y)]))
}

func (t *target) free() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.texture)
	*t = target{}
}

func box(r image.Rectangle) (x, y, width, height int32) {
	return int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())
}

// cover runs the current program on a part of the current target.
func cover(r image.Rectangle) {
	if !r.Empty() {
		gl.Scissor(box(r))
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
	}
}
