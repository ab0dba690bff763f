//go:build cgo && !headless

package window

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/glsl"
	"example.com/glview/shaders"
)

// A shader is a fragment shader's files, and the macros that pick its variant.
type shader string

const (
	colourMode   shader = "display.frag"
	matteMode    shader = "display.frag MATTE"
	marksMode    shader = "display.frag MARKS"
	overScreen   shader = "tile.frag"
	overBackdrop shader = "backdrop.glsl tile.frag BACKDROP"
	underGrid    shader = "backdrop.glsl grid.frag"

	straight shader = " STRAIGHT" // is added to a mode
)

// nearly is how many levels from clear or solid the marks display mode reaches.
const nearly = 31

func (s shader) source() string {
	parts := []string{glsl.Define("NEARLY", nearly)}
	for word := range strings.FieldsSeq(string(s)) {
		if strings.Contains(word, ".") {
			parts = append(parts, shaders.File("window/"+word))
		} else {
			parts = slices.Insert(parts, 0, glsl.Define(word, 1))
		}
	}
	return shaders.Join(shaders.GL330, parts...)
}

// A program runs a shader on every pixel that the scissor lets through.
type program struct{ *glcontext.Program }

// programs are compiled when first used, so that the first frame waits for few.
type programs map[shader]program

func (ps programs) use(s shader) (program, error) {
	if _, found := ps[s]; !found {
		cover := shaders.Join(shaders.GL330, shaders.File("renderer/cover.vert"))
		linked, err := glcontext.Link(map[uint32]string{gl.VERTEX_SHADER: cover, gl.FRAGMENT_SHADER: s.source()})
		if err != nil {
			return program{}, fmt.Errorf("the window's %s: %w", s, err)
		}
		ps[s] = program{linked}
	}
	ps[s].Use()
	return ps[s], nil
}

func (p program) setColour(name string, c color.NRGBA) {
	r, g, b := unit(c)
	gl.Uniform3f(p.Uniform(name), r, g, b)
}

// unit returns a colour's channels from 0 to 1.
func unit(c color.NRGBA) (r, g, b float32) {
	return float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255
}
