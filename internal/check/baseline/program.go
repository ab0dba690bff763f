//go:build cgo

package baseline

import (
	"embed"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/glsl"
	"example.com/glview/shaders"
)

//go:embed glsl
var files embed.FS

// features are the macros that pick a layer's shaders, so that it pays for
// nothing that it does not use.
type features string

func (f *features) add(macro string, wanted bool) {
	if wanted {
		*f += features(macro + " ")
	}
}

// The texture units.
const (
	pictureUnit = iota
	cbUnit
	crUnit
	alphaUnit
	maskUnit
	plateUnit
)

func (f features) source(file string) string {
	var parts []string
	for macro := range strings.FieldsSeq(string(f)) {
		parts = append(parts, glsl.Define(macro, 1))
	}
	text, _ := files.ReadFile("glsl/" + file) // a missing one fails to link
	return shaders.Join(shaders.GL330, append(parts, string(text))...)
}

// use makes a program current, compiling it the first time.
func (r *renderer) use(f features) (*glcontext.Program, error) {
	if p, found := r.programs[f]; found {
		p.Use()
		return p, nil
	}
	p, err := glcontext.Link(map[uint32]string{gl.VERTEX_SHADER: f.source("quad.vert"), gl.FRAGMENT_SHADER: f.source("layer.frag")})
	if err != nil {
		return nil, err
	}
	for name, unit := range map[string]int{"picture": pictureUnit, "cb": cbUnit, "cr": crUnit, "alpha": alphaUnit, "mask": maskUnit, "plate": plateUnit} {
		p.SetInt(name, unit)
	}
	r.programs[f] = p
	return p, nil
}

func setPair[N int | float64](p *glcontext.Program, name string, x, y N) {
	gl.Uniform2f(p.Uniform(name), float32(x), float32(y))
}

func setTriple[N int8 | int32](p *glcontext.Program, name string, v [3]N, one float32) {
	gl.Uniform3f(p.Uniform(name), float32(v[0])/one, float32(v[1])/one, float32(v[2])/one)
}
