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

// largestVariants returns every pass, and every other entry with all features at
// once, with the sizes for a card.
func largestVariants() (all []variant) {
	for _, e := range []entry{fragmentEntry, computeEntry, spriteEntry, exportEntry, placeEntry, maskEntry, listEntry} {
		for _, crowd := range []bool{false, true} {
			all = append(all, variant{entry: e, some: everyFeature, blends: blendSet(1).orAll(), translucent: true, topDown: true, start: fromCanvas, crowd: crowd})
		}
	}
	for _, e := range []entry{fragmentEntry, computeEntry} {
		two := stack{layers: 2, features: [maxStack]features{hasPicture, hasFog}}
		all = append(all, variant{entry: e, some: everyFeature, blends: blendSet(1).orAll(), translucent: true, start: fromBackdrop, stack: two})
		for _, pass := range texture.Passes() {
			all = append(all, variant{entry: e, pass: pass})
		}
	}
	for i, v := range all {
		all[i] = v.tuned(Tuning{}.orUsual(Device{}))
	}
	return all
}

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
	stages := map[uint32]string{gl.VERTEX_SHADER: "vert", gl.FRAGMENT_SHADER: "frag", gl.COMPUTE_SHADER: "comp"}
	for _, v := range largestVariants() {
		for _, rowShift := range []int{0, 10} {
			for stage, source := range v.sources(rowShift, 100) {
				validate(stages[stage], source)
			}
			if v.pass != nil { // which reads no store
				break
			}
		}
	}
	validate("frag", shaders.Join(shaders.ES300, shaders.Effects(), "void main() {}"))
	validate("frag", shaders.Join(shaders.ES300, shaders.VideoEffects(), "void main() {}"))
}
