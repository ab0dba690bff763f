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

// A pass is one draw: two shaders, after some calls in C that set state.
type pass struct {
	vertex, fragment string
	state            []string
}

// A painter draws examples as a reader's own program would.
type painter func(*reference.Example) *image.NRGBA

func newPainter(t *testing.T, e reference.Effect, f shaders.Form) painter {
	t.Helper()
	return painterOf(t, pass{vertex: e.Vertex(shaders.GL330), fragment: e.Source(shaders.GL330, f)})
}

func painterOf(t *testing.T, passes ...pass) painter {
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
	programs := make([]*glcontext.Program, len(passes))
	for i, p := range passes {
		do(func() (err error) {
			programs[i], err = glcontext.Link(map[uint32]string{gl.VERTEX_SHADER: p.vertex, gl.FRAGMENT_SHADER: p.fragment})
			return err
		})
	}
	return func(x *reference.Example) *image.NRGBA {
		do(func() error { return begin(x) })
		for i, p := range passes {
			do(func() error { return p.draw(programs[i], x) })
		}
		out := image.NewNRGBA(x.Frame.Bounds())
		do(func() error {
			gl.ReadPixels(0, 0, int32(out.Rect.Dx()), int32(out.Rect.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(out.Pix))
			return glcontext.Err()
		})
		return flipped(out)
	}
}

// begin uploads the textures, and a target that holds the background.
func begin(x *reference.Example) error {
	var array, framebuffer uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, upload(len(x.Textures), flipped(x.Textures[0].Image)), 0)
	gl.Viewport(0, 0, int32(x.Frame.Size.X), int32(x.Frame.Size.Y))
	for unit, texture := range x.Textures {
		upload(unit, texture.Image)
	}
	return glcontext.Err()
}

func (p pass) draw(program *glcontext.Program, x *reference.Example) error {
	program.Use()
	for unit, texture := range x.Textures {
		program.SetInt(texture.Name, unit)
	}
	for _, u := range x.Uniforms {
		if err := setUniform(program.Uniform(u.Name), u); err != nil {
			return err
		}
	}
	for _, call := range p.state {
		if err := setState(call, x); err != nil {
			return err
		}
	}
	if p.vertex == shaders.Quad(shaders.GL330) {
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	} else {
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
	}
	return glcontext.Err()
}

func flipped(img *image.NRGBA) *image.NRGBA {
	out := image.NewNRGBA(img.Rect)
	for y := range img.Rect.Dy() {
		copy(out.Pix[y*out.Stride:][:out.Stride], img.Pix[(img.Rect.Dy()-1-y)*img.Stride:])
	}
	return out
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
