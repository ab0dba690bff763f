//go:build cgo

package gl

import (
	"image"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/scene"
)

func TestDrawingInTheCallersContextAndTexture(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	context, err := glcontext.Open(0)
	must(err)
	defer context.Close()
	r, err := NewInContext(context.ProcAddress, Options{Limits: Limits{TextureSide: 32}})
	must(err)
	defer r.Close()

	part := image.Rect(5, 3, 80, 40)
	texture := newTexture(recordsUnit, gl.TEXTURE_2D)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(part.Dx()), int32(part.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	// State that would spoil the picture if it were left in force.
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ZERO, gl.ONE)
	gl.ColorMask(false, true, true, true)
	gl.Viewport(1, 2, 3, 4)

	for step := range conformance.SelfTest().Steps() {
		canvas, err := r.NewCanvas(step.Frame.Size)
		must(err)
		must(canvas.Draw(step.Frame))
		must(r.CopyTo(texture, canvas, part))
		if r.CopyTo(9999, canvas, part) == nil {
			t.Error("a texture that does not exist was drawn to")
		}
		canvas.Close()

		got, _ := raster.New(part.Size())
		gl.GetTexImage(gl.TEXTURE_2D, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(got.Pix))
		want, err := scene.Render(cpuref.New(), step.Frame)
		must(err)
		if d := compare.Pictures(raster.Copy(want.SubImage(part)), got); d != nil {
			t.Error(d)
		}
	}
	var viewport [4]int32
	if gl.GetIntegerv(gl.VIEWPORT, &viewport[0]); viewport != [4]int32{1, 2, 3, 4} || !gl.IsEnabled(gl.BLEND) || gl.IsEnabled(gl.SCISSOR_TEST) {
		t.Error("the caller's state was changed")
	}
	must(glcontext.Err())
}
