//go:build cgo && !headless

package window

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/shaders"
)

// A shader is a fragment shader's file, then the macro that picks its variant, if any.
type shader string

const (
	colourLook   shader = "look.frag"
	matteLook    shader = "look.frag MATTE"
	marksLook    shader = "look.frag MARKS"
	overScreen   shader = "tile.frag"
	overBackdrop shader = "tile.frag BACKDROP"
)

// nearly is how many levels from clear or solid the marks look reaches.
const nearly = 31

func (s shader) source() string {
	file, variant, _ := strings.Cut(string(s), " ")
	return shaders.Join(shaders.GL330, shaders.Define(cmp.Or(variant, "PLAIN"), 1), shaders.Define("NEARLY", nearly), shaders.File("window/"+file))
}

// A program runs a shader on every pixel that the scissor lets through.
type program uint32

// programs are compiled when first used, so that the first frame waits for few.
type programs map[shader]program

func (ps programs) use(s shader) (program, error) {
	p, found := ps[s]
	if !found {
		p = program(gl.CreateProgram())
		p.attach(gl.VERTEX_SHADER, shaders.Join(shaders.GL330, shaders.File("renderer/cover.vert")))
		p.attach(gl.FRAGMENT_SHADER, s.source())
		gl.LinkProgram(uint32(p))
		var linked int32
		if gl.GetProgramiv(uint32(p), gl.LINK_STATUS, &linked); linked == gl.FALSE {
			var log [1024]uint8
			gl.GetProgramInfoLog(uint32(p), int32(len(log)), nil, &log[0])
			return 0, fmt.Errorf("the driver refuses the window's %s: %s", s, gl.GoStr(&log[0]))
		}
		ps[s] = p
	}
	gl.UseProgram(uint32(p))
	return p, nil
}

func (p program) attach(stage uint32, source string) {
	text, free := gl.Strs(source + "\x00")
	defer free()
	object := gl.CreateShader(stage)
	defer gl.DeleteShader(object)
	gl.ShaderSource(object, 1, text, nil)
	gl.CompileShader(object)
	gl.AttachShader(uint32(p), object)
}

func (p program) uniform(name string) int32 {
	return gl.GetUniformLocation(uint32(p), gl.Str(name+"\x00"))
}

func (p program) setColour(name string, c color.NRGBA) {
	r, g, b := unit(c)
	gl.Uniform3f(p.uniform(name), r, g, b)
}

// unit returns a colour's channels from 0 to 1.
func unit(c color.NRGBA) (r, g, b float32) {
	return float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255
}
