package reference_test

import (
	"image"
	"math"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
	"example.com/glview/shaders"
)

func find(t *testing.T, name string) reference.Effect {
	t.Helper()
	e, err := reference.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func example(t *testing.T, e reference.Effect, values reference.Values) *reference.Example {
	t.Helper()
	x, err := e.Example(values)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func defined(t *testing.T, f *scene.Frame) *image.NRGBA {
	t.Helper()
	r := cpuref.New()
	defer r.Close()
	img, err := scene.Render(r, f)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestEveryShaderIsValid(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts a validator for each shader")
	}
	for _, d := range []shaders.Dialect{shaders.GL330, shaders.ES300} {
		sources := map[string]string{shaders.Vertex(d): "vert", shaders.Quad(d): "vert"}
		for _, e := range reference.Effects() {
			sources[e.Source(d, shaders.Exact)], sources[e.Source(d, shaders.Float)] = "frag", "frag"
		}
		for source, stage := range sources {
			cmd := exec.CommandContext(t.Context(), "glslangValidator", "--stdin", "-S", stage)
			cmd.Stdin = strings.NewReader(source)
			if report, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s\n%s", err, report, source)
			}
		}
	}
}

func TestShadersDeclareNothingUnused(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^(?:uniform \w+|#define|struct|\w*(?:vec\d|int|bool|Sample)) (\w+)`)
	for _, e := range reference.Effects() {
		for _, f := range []shaders.Form{shaders.Exact, shaders.Float} {
			code := regexp.MustCompile(`//.*`).ReplaceAllString(e.Source(shaders.GL330, f), "")
			for _, m := range declared.FindAllStringSubmatch(code, -1) {
				if len(regexp.MustCompile(`\b`+m[1]+`\b`).FindAllString(code, 2)) < 2 {
					t.Errorf("%s never uses %s", e.Name, m[1])
				}
			}
		}
	}
}

func TestExamplesSetEveryUniform(t *testing.T) {
	for _, e := range reference.Effects() {
		x, types := example(t, e, nil), map[string]string{}
		for _, texture := range x.Textures {
			types[texture.Name] = "sampler2D"
		}
		for _, u := range x.Uniforms {
			types[u.Name] = u.Type
			if owner, _, isField := strings.Cut(u.Name, "."); isField {
				types[owner] = map[string]string{"keyer": "Keyer", "matrix": "ColorMatrix"}[owner]
			}
		}
		for _, f := range []shaders.Form{shaders.Exact, shaders.Float} {
			declared := e.Uniforms(f)
			if want := strings.Count(e.Source(shaders.GL330, f)+e.Vertex(shaders.GL330), "\nuniform "); len(declared) != want {
				t.Errorf("%s explains %d of its %d uniforms", e.Name, len(declared), want)
			}
			for _, d := range declared {
				if types[d.Name] != d.Type {
					t.Errorf("%s declares %s %s, but its example gives %q", e.Name, d.Type, d.Name, types[d.Name])
				}
			}
		}
	}
}

func TestBadValuesAreRefused(t *testing.T) {
	for want, values := range map[string]reference.Values{
		"opacity must be from 0 to 1, not 2":   {"opacity": 2},
		"opacity must be from 0 to 1, not NaN": {"opacity": math.NaN()},
		`no control "density"`:                 {"density": 1},
	} {
		if _, err := find(t, "blend").Example(values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", values, err, want)
		}
	}
}
