//go:build cgo

package gl

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/glcontext"
)

// A thread owns a context, and runs calls on it for any goroutine.
type thread struct {
	calls   chan func() error
	results chan error
	stopped chan struct{}
}

// startThread opens a context on a device, numbered from 1.
func startThread(device int) (*thread, error) {
	t := &thread{make(chan func() error), make(chan error), make(chan struct{})}
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(t.stopped)
		context, err := glcontext.Open(device - 1)
		if err != nil {
			t.results <- err
			return
		}
		defer context.Close()
		if err = bindFunctions(context.ProcAddress); err != nil {
			t.results <- err
			return
		}
		t.results <- nil
		for call := range t.calls {
			t.results <- call()
		}
	}()
	return t, <-t.results
}

func (t *thread) do(call func() error) error {
	t.calls <- call
	return <-t.results
}

func (t *thread) stop() {
	close(t.calls)
	<-t.stopped
}

// binding guards go-gl's function pointers, which the whole process shares.
var binding struct {
	once sync.Once
	err  error
}

func bindFunctions(procAddress func(string) unsafe.Pointer) error {
	binding.once.Do(func() {
		if err := gl.InitWithProcAddrFunc(procAddress); err != nil {
			binding.err = fmt.Errorf("the OpenGL driver lacks %w", err)
		}
	})
	return binding.err
}

// glError returns the error that OpenGL has recorded, if any.
func glError() error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return errors.New("the GPU is out of memory: use the cpu backend or a smaller scene")
	default:
		return fmt.Errorf("OpenGL error %#x", code)
	}
}
