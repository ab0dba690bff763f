//go:build cgo

package glcontext

import "runtime"

// A Thread owns a context, and runs calls on it for any goroutine.
type Thread struct {
	context *Context
	calls   chan func() error
	results chan error
	stopped chan struct{}
}

// Start opens a context on a device, numbered from 1.
func Start(device int) (*Thread, error) {
	var context *Context
	t, err := Serve(func() (leave func(), err error) {
		if context, err = Open(device - 1); err != nil {
			return nil, err
		}
		return context.Close, Bind(context.ProcAddress)
	})
	t.context = context
	return t, err
}

// Share starts a second thread, whose context shares objects with that of t,
// which came from [Start]. Call it within [Thread.Do].
func (t *Thread) Share() (*Thread, error) {
	other, err := t.context.share()
	if err != nil {
		return nil, err
	}
	return Serve(func() (func(), error) { return other.Close, other.makeCurrent() })
}

// Serve starts a thread, on which enter makes a context current. Any function that
// enter returns is the last to run there.
func Serve(enter func() (leave func(), err error)) (*Thread, error) {
	t := &Thread{calls: make(chan func() error), results: make(chan error), stopped: make(chan struct{})}
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(t.stopped)
		leave, err := enter()
		if leave != nil {
			defer leave()
		}
		if t.results <- err; err != nil {
			return
		}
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

// Stop ends the thread. With the last context that shares them go the objects.
func (t *Thread) Stop() {
	close(t.calls)
	<-t.stopped
}
