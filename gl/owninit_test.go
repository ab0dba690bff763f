//go:build cgo && linux

package gl

import (
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
)

// A program that imports this package may also use go-gl by itself.
func TestAProgramsOwnInitFindsOpenGL(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	context, err := glcontext.Open(0)
	must(t, err)
	defer context.Close()
	must(t, gl.Init())
	if gl.GetString(gl.VERSION) == nil {
		t.Error("the functions that gl.Init found do not reach the context")
	}
}
