//go:build cgo

package glcontext

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glsl"
)

// A Program is linked shaders, and where their uniforms are.
type Program struct {
	id       uint32
	uniforms map[string]int32
}

// Link builds a program from its shaders by stage, and makes it current. On
// OpenGL ES they are compiled as [glsl.ForES] has them.
func Link(sources map[uint32]string) (*Program, error) {
	p := &Program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	var logs []string
	for stage, source := range sources {
		if Version().ES {
			source = glsl.ForES(source)
		}
		shader := gl.CreateShader(stage)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(p.id, shader)
		logs = append(logs, infoLog(shader, gl.GetShaderInfoLog))
		gl.DeleteShader(shader) // takes effect when the program goes
	}
	gl.LinkProgram(p.id)
	var linked int32
	if gl.GetProgramiv(p.id, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		defer gl.DeleteProgram(p.id)
		return nil, fmt.Errorf("the driver refuses a shader: %s", strings.Join(append(logs, infoLog(p.id, gl.GetProgramInfoLog)), " "))
	}
	gl.UseProgram(p.id)
	return p, nil
}

func infoLog(object uint32, get func(uint32, int32, *int32, *uint8)) string {
	var length int32
	text := make([]uint8, 1024)
	get(object, int32(len(text)), &length, &text[0])
	return strings.Join(strings.Fields(string(text[:length])), " ")
}

// Uniform returns -1, which OpenGL ignores, for one that was compiled away.
func (p *Program) Uniform(name string) int32 {
	location, found := p.uniforms[name]
	if !found {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.uniforms[name] = location
	}
	return location
}

// SetInt sets a uniform of the current program.
func (p *Program) SetInt(name string, v int) { gl.Uniform1i(p.Uniform(name), int32(v)) }

// SetPoint sets an ivec2 uniform of the current program.
func (p *Program) SetPoint(name string, v image.Point) {
	gl.Uniform2i(p.Uniform(name), int32(v.X), int32(v.Y))
}

// Use makes p the current program.
func (p *Program) Use() { gl.UseProgram(p.id) }

// Delete frees the program.
func (p *Program) Delete() { gl.DeleteProgram(p.id) }
