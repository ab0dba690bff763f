//go:build cgo

package glcontext

import "runtime"

// A Thread owns a context, and runs calls on it for any goroutine.
type Thread struct {
	calls   chan func() error
	results chan error
	stopped chan struct{}
}

// Start opens a context on a device, numbered from 1.
func Start(device int) (*Thread, error) {
	t := &Thread{make(chan func() error), make(chan error), make(chan struct{})}
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(t.stopped)
		context, err := Open(device - 1)
		if err != nil {
			t.results <- err
			return
		}
		defer context.Close()
		if err = Bind(context.ProcAddress); err != nil {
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

// Do runs a call with the context current.
func (t *Thread) Do(call func() error) error {
	t.calls <- call
	return <-t.results
}

// Stop destroys the context, and all that was made in it.
func (t *Thread) Stop() {
	close(t.calls)
	<-t.stopped
}
