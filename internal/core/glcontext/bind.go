//go:build cgo

package glcontext

// #include <stdlib.h>
// static void *absent(void) { return abort; }
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glversion"
)

// binding guards go-gl's function pointers, which the whole process shares.
var binding struct {
	sync.Mutex
	done bool
}

// Bind checks that the current context can be drawn with, and the first time
// finds OpenGL's functions. OpenGL ES has those that it shares under the same
// names, so one binding serves both: [Version] tells which may be called.
func Bind(procAddress func(string) unsafe.Pointer) error {
	binding.Lock()
	defer binding.Unlock()
	if !binding.done {
		if procAddress("glGetString") == nil {
			return errNoContext
		}
		if err := gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer { return find(procAddress, name) }); err != nil {
			return err
		}
	}
	switch version := gl.GetString(gl.VERSION); {
	case version == nil:
		return errNoContext
	case !Version().Usable():
		return fmt.Errorf("the context has version %s, but needs OpenGL 3.3 or OpenGL ES 3.1", gl.GoStr(version))
	}
	binding.done = true
	return nil
}

// find also tries the names that extensions of OpenGL ES give a function. It always
// returns one, as go-gl gives up at the first of OpenGL 3.3 that is missing.
func find(procAddress func(string) unsafe.Pointer, name string) unsafe.Pointer {
	for _, suffix := range [...]string{"", "OES", "EXT"} {
		if function := procAddress(name + suffix); function != nil {
			return function
		}
	}
	return C.absent()
}

var errNoContext = errors.New("no OpenGL context is current on this thread")

// Version returns the current context's.
func Version() glversion.Version { return glversion.Parse(gl.GoStr(gl.GetString(gl.VERSION))) }

// HasExtension reports whether the current context has an extension.
func HasExtension(name string) bool {
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}

// Err returns the error that OpenGL has recorded, if any.
func Err() error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return errors.New("the GPU is out of memory: use the cpu backend or a smaller scene")
	default:
		return fmt.Errorf("OpenGL error %#x", code)
	}
}
