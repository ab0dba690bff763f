//go:build cgo

package gl

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A program is linked shaders, and where their uniforms are.
type program struct {
	id       uint32
	uniforms map[string]int32
	group    image.Point // of a compute shader: invocations across and down
	column   int         // and the pixels that each draws
}

// use makes a variant the current program, compiling it the first time.
func (r *Renderer) use(v variant) (*program, error) {
	if p, found := r.programs[v]; found {
		gl.UseProgram(p.id)
		return p, nil
	}
	p, err := link(v.sources(r.pool.rowShift, r.limits.DrawsPerRound))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.device.Name, err)
	}
	r.programs[v], p.group, p.column = p, v.group, max(v.column, 1)
	for name, unit := range map[string]int{"pool": poolUnit, "records": recordsUnit, "lists": listsUnit, "before": beforeUnit, "input0": 0, "input1": 1, "input2": 2, "input3": 3} {
		p.setInt(name, unit)
	}
	return p, nil
}

// link builds a program from its shaders by stage, and makes it current.
func link(sources map[uint32]string) (*program, error) {
	p := &program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	var logs []string
	for stage, source := range sources {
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

// uniform returns -1, which OpenGL ignores, for one that was compiled away.
func (p *program) uniform(name string) int32 {
	location, found := p.uniforms[name]
	if !found {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.uniforms[name] = location
	}
	return location
}

func (p *program) setInt(name string, v int) { gl.Uniform1i(p.uniform(name), int32(v)) }

func (p *program) setPoint(name string, v image.Point) {
	gl.Uniform2i(p.uniform(name), int32(v.X), int32(v.Y))
}
