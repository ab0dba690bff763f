//go:build cgo

package gl

import (
	"fmt"
	"image"
	"maps"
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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// spoil sets state that would ruin a picture if it were left in force, and state
// that would be lost if only its first index were kept. What a context lacks is refused.
func spoil() {
	var image, sampler uint32
	gl.GenSamplers(1, &sampler)
	gl.BindSampler(beforeUnit, sampler)
	image = newTexture(poolUnit, gl.TEXTURE_2D)
	gl.TexStorage2D(gl.TEXTURE_2D, 2, gl.RGBA8, 4, 4)
	gl.BindImageTexture(0, image, 1, false, 0, gl.WRITE_ONLY, gl.RGBA8)
	for i := range uint32(bindingsUsed) {
		gl.BindBufferRange(gl.SHADER_STORAGE_BUFFER, i, newBuffer(), 256, 16)
	}
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, newBuffer())

	for _, feature := range []uint32{gl.BLEND, gl.CULL_FACE, gl.RASTERIZER_DISCARD, gl.CLIP_DISTANCE2} {
		if feature != gl.CLIP_DISTANCE2 || !glcontext.Version().ES {
			gl.Enable(feature)
		}
	}
	gl.CullFace(gl.FRONT_AND_BACK)
	gl.BlendFunc(gl.ZERO, gl.ONE)
	gl.Disablei(gl.BLEND, 1)
	gl.ColorMask(false, true, true, true)
	gl.ColorMaski(2, true, false, false, true)
	gl.Viewport(1, 2, 3, 4)
	gl.ViewportIndexedf(1, 5, 6, 7, 8)
	gl.ScissorIndexed(1, 4, 3, 2, 1)
	gl.Enablei(gl.SCISSOR_TEST, 1)
	gl.ClipControl(gl.UPPER_LEFT, gl.ZERO_TO_ONE)
	gl.PixelStorei(gl.PACK_SWAP_BYTES, 1)
	gl.PixelStorei(gl.UNPACK_SWAP_BYTES, 1)
	gl.PixelStorei(gl.UNPACK_SKIP_ROWS, 1)
	gl.GetError()
}

// state reads what spoil sets.
func state() map[string][4]int32 {
	all := map[string][4]int32{}
	for _, name := range []uint32{
		gl.ACTIVE_TEXTURE, gl.TEXTURE_BINDING_2D, gl.SHADER_STORAGE_BUFFER_BINDING, gl.BLEND, gl.CULL_FACE, gl.CLIP_DISTANCE2, gl.COLOR_WRITEMASK, gl.VIEWPORT,
		gl.SCISSOR_TEST, gl.CLIP_ORIGIN, gl.CLIP_DEPTH_MODE, gl.PACK_SWAP_BYTES, gl.UNPACK_SWAP_BYTES, gl.UNPACK_SKIP_ROWS, gl.READ_FRAMEBUFFER_BINDING,
	} {
		var values [4]int32
		gl.GetIntegerv(name, &values[0])
		all[fmt.Sprintf("%#x", name)] = values
	}
	for i := range uint32(4) {
		for _, name := range []uint32{
			gl.BLEND, gl.COLOR_WRITEMASK, gl.VIEWPORT, gl.SCISSOR_BOX, gl.SHADER_STORAGE_BUFFER_BINDING, gl.SHADER_STORAGE_BUFFER_START,
			gl.IMAGE_BINDING_NAME, gl.IMAGE_BINDING_LEVEL, gl.IMAGE_BINDING_ACCESS,
		} {
			all[fmt.Sprintf("%#x[%d]", name, i)] = currentAt(name, i)
		}
		all[fmt.Sprint("scissor test ", i, gl.IsEnabledi(gl.SCISSOR_TEST, i))] = [4]int32{}
	}
	gl.GetError()
	return all
}

func TestDrawingInTheCallersContextAndTexture(t *testing.T) {
	for name, pipeline := range map[string]Pipeline{"fragment": Fragment, "compute": Compute} {
		t.Run(name, func(t *testing.T) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			context, err := glcontext.Open(0)
			must(t, err)
			defer context.Close()
			r, err := NewInContext(context.ProcAddress, Options{Pipeline: pipeline, Limits: Limits{TextureSide: 64}, Tuning: Tuning{Crowd: 256}})
			must(t, err)
			defer r.Close()

			part := image.Rect(5, 3, 80, 40)
			target := panel{texture: newTexture(recordsUnit, gl.TEXTURE_2D)}
			gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(part.Dx()), int32(part.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
			target.attach()
			spoil()
			before := state()
			for step := range conformance.Crowds().Steps() { // whose first frame has sprites that are drawn as quads
				checkCopy(t, r, step.Frame, target.texture, part)
				if testing.Short() {
					break
				}
			}
			must(t, glcontext.Err())
			if after := state(); !maps.Equal(before, after) {
				t.Errorf("the caller's state was\n%v\nand is now\n%v", before, after)
			}
		})
	}
}

// checkCopy draws a frame, and copies a part of it to a texture whose framebuffer is bound.
func checkCopy(t *testing.T, r *Renderer, f *scene.Frame, texture uint32, part image.Rectangle) {
	t.Helper()
	canvas, err := r.NewCanvas(f.Size)
	must(t, err)
	defer canvas.Close()
	must(t, canvas.Draw(f))
	must(t, r.CopyTo(texture, canvas, part))
	if r.CopyTo(9999, canvas, part) == nil {
		t.Error("a texture that does not exist was drawn to")
	}
	want, err := scene.Render(cpuref.New(), f)
	must(t, err)
	read, err := canvas.Read()
	must(t, err)
	copied, _ := raster.New(part.Size())
	gl.ReadPixels(0, 0, int32(part.Dx()), int32(part.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(copied.Pix))
	if d := compare.Pictures(want, read); d != nil {
		t.Error("read back:", d)
	}
	if d := compare.Pictures(raster.Copy(want.SubImage(part)), copied); d != nil {
		t.Error("copied:", d)
	}
}
