//go:build cgo

package reference_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

var enums = map[string]uint32{
	"GL_BLEND": gl.BLEND, "GL_COLOR_LOGIC_OP": gl.COLOR_LOGIC_OP, "GL_AND": gl.AND, "GL_OR": gl.OR, "GL_XOR": gl.XOR,
	"GL_ZERO": gl.ZERO, "GL_ONE": gl.ONE, "GL_DST_ALPHA": gl.DST_ALPHA, "GL_ONE_MINUS_SRC_COLOR": gl.ONE_MINUS_SRC_COLOR,
	"GL_SRC_ALPHA": gl.SRC_ALPHA, "GL_ONE_MINUS_SRC_ALPHA": gl.ONE_MINUS_SRC_ALPHA,
	"GL_DST_COLOR": gl.DST_COLOR, "GL_ONE_MINUS_DST_COLOR": gl.ONE_MINUS_DST_COLOR,
	"GL_CONSTANT_ALPHA": gl.CONSTANT_ALPHA, "GL_ONE_MINUS_CONSTANT_ALPHA": gl.ONE_MINUS_CONSTANT_ALPHA,
}

// setState makes a call as it is printed in C.
func setState(call string, x *reference.Example) error {
	name, rest, _ := strings.Cut(call, "(")
	list, _, _ := strings.Cut(rest, ");")
	if progress, found := strings.CutPrefix(list, "0, 0, 0, "); found && name == "glBlendColor" {
		gl.BlendColor(0, 0, 0, float32(uniform(x, progress).Value[0]))
		return nil
	}
	var args []uint32
	for word := range strings.SplitSeq(list, ", ") {
		value, known := enums[word]
		if !known {
			return fmt.Errorf("%s: %s is unknown", call, word)
		}
		args = append(args, value)
	}
	switch fmt.Sprint(name, "/", len(args)) {
	case "glEnable/1":
		gl.Enable(args[0])
	case "glLogicOp/1":
		gl.LogicOp(args[0])
	case "glBlendFunc/2":
		gl.BlendFunc(args[0], args[1])
	case "glBlendFuncSeparate/4":
		gl.BlendFuncSeparate(args[0], args[1], args[2], args[3])
	default:
		return fmt.Errorf("%s is unknown", call)
	}
	return nil
}

// worstOf returns the most levels that a recipe is off, at any setting.
func worstOf(t *testing.T, e reference.Effect, r reference.Recipe) (worst uint8) {
	t.Helper()
	declarations, _, _ := strings.Cut(e.Source(shaders.GL330, shaders.Float), "void main()")
	declarations = regexp.MustCompile(`uniform sampler2D (background|before);`).ReplaceAllString(declarations, "")
	vertex := shaders.Vertex(shaders.GL330)
	if r.Quad != "" {
		vertex = shaders.Quad(shaders.GL330)
	}
	var passes []pass
	for _, p := range r.Passes {
		passes = append(passes, pass{vertex, declarations + p.Function(), p.State})
	}
	paint := painterOf(t, passes...)
	tried := map[string]bool{}
	for _, values := range settings(e) {
		setting := reference.Values{}
		maps.Copy(setting, values)
		maps.Copy(setting, r.Values)
		if tried[fmt.Sprint(setting)] {
			continue
		}
		tried[fmt.Sprint(setting)] = true
		x := example(t, e, setting)
		if r.Quad != "" {
			x.Uniforms = append(x.Uniforms, uniform(example(t, find(t, "key"), nil), "viewport"),
				reference.Uniform{Name: "rect", Type: "vec4", Value: uniform(x, r.Quad).Value})
		}
		worst = max(worst, levelsApart(paint(x), defined(t, x.Frame)))
	}
	return worst
}

func TestRecipesGiveTheirEffects(t *testing.T) {
	for _, e := range reference.Effects() {
		for _, r := range e.Recipes {
			if worst := worstOf(t, e, r); worst > r.Levels {
				t.Errorf("%s is %d levels off, but says: %s", e.Name, worst, r.Claim())
			} else {
				t.Logf("%s %v: %d levels off", e.Name, r.Values, worst)
			}
		}
	}
}

func TestEveryModesFactorsComeAsNear(t *testing.T) {
	e := find(t, "modes")
	for number, mode := range reference.Modes() {
		if mode.Factors == "" || mode.Clears {
			continue
		}
		r := reference.ModeRecipe(number)
		if worst := worstOf(t, e, r); worst > r.Levels {
			t.Errorf("%s is %d levels off", mode.Name, worst)
		}
	}
}

// The manual offers this for a keyed sprite that has soft alpha too.
func TestKeyBlendsWithTheStateOfBlend(t *testing.T) {
	key, blend := find(t, "key"), find(t, "blend")
	x, soft, recipe := example(t, key, reference.Values{"tolerance": 150}), example(t, blend, nil), blend.Recipes[0]
	texture(x, "sprite").Image = texture(soft, "sprite").Image
	x.Frame.Layers[1].Picture, x.Frame.Layers[1].Placements = soft.Frame.Layers[1].Picture, nil
	for _, f := range []shaders.Form{shaders.Exact, shaders.Float} {
		paint := painterOf(t, pass{shaders.Vertex(shaders.GL330), key.Source(shaders.GL330, f), recipe.Passes[0].State})
		if apart := levelsApart(paint(x), defined(t, x.Frame)); apart > recipe.Levels {
			t.Errorf("%d levels off", apart)
		}
	}
}
