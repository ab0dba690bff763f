//go:build cgo

package reference_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/check/reference"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/shaders"
)

// newPainter returns a function that draws examples as a reader's own program would.
func newPainter(t *testing.T, e reference.Effect, f shaders.Form) func(*reference.Example) *image.NRGBA {
	t.Helper()
	thread, err := glcontext.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(thread.Stop)
	do := func(call func() error) {
		if err := thread.Do(call); err != nil {
			t.Fatal(err)
		}
	}
	var program *glcontext.Program
	do(func() (err error) {
		var array, framebuffer uint32
		gl.GenVertexArrays(1, &array)
		gl.BindVertexArray(array)
		gl.GenFramebuffers(1, &framebuffer)
		gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
		program, err = glcontext.Link(map[uint32]string{
			gl.VERTEX_SHADER: shaders.Vertex(shaders.GL330), gl.FRAGMENT_SHADER: e.Source(shaders.GL330, f),
		})
		return err
	})
	return func(x *reference.Example) *image.NRGBA {
		out := image.NewNRGBA(x.Frame.Bounds())
		do(func() error { return draw(out, program, x) })
		return out
	}
}

func draw(out *image.NRGBA, program *glcontext.Program, x *reference.Example) error {
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, upload(len(x.Textures), out), 0)
	for unit, texture := range x.Textures {
		upload(unit, texture.Image)
		program.SetInt(texture.Name, unit)
	}
	for _, u := range x.Uniforms {
		if err := setUniform(program.Uniform(u.Name), u); err != nil {
			return err
		}
	}
	size := x.Frame.Size
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	for y := range size.Y {
		gl.ReadPixels(0, int32(size.Y-1-y), int32(size.X), 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(out.Pix[y*out.Stride:]))
	}
	return glcontext.Err()
}

func upload(unit int, img *image.NRGBA) (texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(img.Rect.Dx()), int32(img.Rect.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	return texture
}

func setUniform(at int32, u reference.Uniform) error {
	var v [4]float32
	for i, value := range u.Value {
		v[i] = float32(value)
	}
	switch u.Type {
	case "float":
		gl.Uniform1f(at, v[0])
	case "vec2":
		gl.Uniform2f(at, v[0], v[1])
	case "vec3":
		gl.Uniform3f(at, v[0], v[1], v[2])
	case "vec4":
		gl.Uniform4f(at, v[0], v[1], v[2], v[3])
	case "int", "bool":
		gl.Uniform1i(at, int32(v[0]))
	case "ivec3":
		gl.Uniform3i(at, int32(v[0]), int32(v[1]), int32(v[2]))
	default:
		return fmt.Errorf("%s has the unknown type %s", u.Name, u.Type)
	}
	return nil
}
