//go:build cgo && !headless

package window

import (
	"os/exec"
	"strings"
	"testing"
)

// Mesa lets some things pass that other compilers do not.
func TestShadersAreValid(t *testing.T) {
	for _, s := range []shader{colourMode, matteMode, marksMode, overBackdrop, overScreen, underGrid, marksMode + straight} {
		cmd := exec.CommandContext(t.Context(), "glslangValidator", "--stdin", "-S", "frag")
		cmd.Stdin = strings.NewReader(s.source())
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", s, err, out)
		}
	}
}
