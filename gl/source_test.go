//go:build cgo

package gl

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/texture"
	"example.com/glview/shaders"
)

// notOnES matches the shaders that read a buffer texture or write a narrow image.
var notOnES = regexp.MustCompile(`(?s)ROW_SHIFT 0\n|TARGET_FORMAT r(8|16)ui.*imageStore`)

// Mesa lets some things pass that other compilers do not.
func TestShadersAreValid(t *testing.T) {
	slow(t)
	validate := func(stage, source string) {
		dialects := []string{source, glsl.ForES(source)}
		if notOnES.MatchString(source) {
			dialects = dialects[:1]
		}
		for _, text := range dialects {
			cmd := exec.CommandContext(t.Context(), "glslangValidator", "--stdin", "-S", stage)
			cmd.Stdin = strings.NewReader(text)
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%s shader: %v\n%s", stage, err, out)
			}
		}
	}
	tuning := Tuning{}.orUsual(Device{})
	stages := map[uint32]string{gl.VERTEX_SHADER: "vert", gl.FRAGMENT_SHADER: "frag", gl.COMPUTE_SHADER: "comp"}
	for _, e := range []entry{fragmentEntry, computeEntry, spriteEntry, exportEntry, placeEntry, maskEntry, listEntry} {
		for _, rowShift := range []int{0, 10} {
			v := variant{entry: e, some: everyFeature, blends: blendSet(1).orAll(), translucent: true, topDown: true, start: fromCanvas, crowd: rowShift > 0}
			if e <= computeEntry {
				for stage, source := range v.tuned(tuning).sources(rowShift, 100) {
					validate(stages[stage], source)
				}
				v.start, v.crowd = fromBackdrop, false
				v.stack = stack{layers: 2, features: [maxStack]features{hasPicture, hasFog}}
			}
			for stage, source := range v.tuned(tuning).sources(rowShift, 100) {
				validate(stages[stage], source)
			}
		}
	}
	for _, pass := range texture.Passes() {
		for _, e := range []entry{fragmentEntry, computeEntry} {
			for stage, source := range (variant{entry: e, pass: pass}).tuned(tuning).sources(0, 1) {
				validate(stages[stage], source)
			}
		}
	}
	validate("frag", shaders.Join(shaders.ES300, shaders.Effects(), "void main() {}"))
	validate("frag", shaders.Join(shaders.ES300, shaders.VideoEffects(), "void main() {}"))
}
