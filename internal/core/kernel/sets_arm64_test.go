//go:build !purego

package kernel

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/glview/internal/core/matte"
)

// The generator only warns of a kernel that it cannot translate.
func TestTheHotKernelsHaveNEON(t *testing.T) {
	s := setNEON()
	for name, kernel := range map[string]any{
		"Dissolve": s.Dissolve, "Alpha": s.Alpha, "Over": s.Over, "Stencil": s.Stencil, "Scatter": s.Scatter, "Fog": s.Fog,
		"Linear": s.Linear, "ToLuma": s.ToLuma, "yuv": s.Passes["yuv"], "the keyer's layers": s.Passes[matte.Spatial.Name],
	} {
		if !strings.Contains(runtime.FuncForPC(reflect.ValueOf(kernel).Pointer()).Name(), "NEON") {
			t.Errorf("Arm runs %s in plain Go; go generate says why", name)
		}
	}
}
