// Package windowing starts GLFW and makes its windows, on the one thread that
// systems allow to do so. On macOS that must be the process's first.
package windowing

import (
	"errors"
	"runtime"
	"sync"
)

// windowThread is shared by the whole process, as GLFW is.
var windowThread struct {
	chosen sync.Once
	calls  chan func()
}

// LendMainThread runs a program, and meanwhile gives the caller's thread to
// [Do]. The caller is main, locked to its thread since initialisation.
func LendMainThread(program func()) {
	windowThread.chosen.Do(func() { windowThread.calls = make(chan func()) })
	done := make(chan struct{})
	go func() {
		defer close(done)
		program()
	}()
	serve(done)
}

func serve(until <-chan struct{}) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for {
		select {
		case call := <-windowThread.calls:
			call()
		case <-until:
			return
		}
	}
}

// Do runs a call on the thread that owns the windows. Calls take turns, so one
// must not wait for another.
func Do(call func() error) error {
	windowThread.chosen.Do(func() {
		if runtime.GOOS != "darwin" {
			windowThread.calls = make(chan func())
			go serve(nil)
		}
	})
	if windowThread.calls == nil {
		return errors.New("macOS lets only the main thread make an OpenGL window: make one there and use gl.NewInContext, or use the cpu backend")
	}
	result := make(chan error)
	windowThread.calls <- func() { result <- call() }
	return <-result
}
