// Package task keeps slow work from holding up the goroutine that asks for it.
//
// The caller waits a moment, so that quick work is done when Start returns and
// nothing flickers. Past that it goes on, and is woken when the work ends.
package task

import "time"

// A Task does one piece of work at a time. It is for one goroutine at a time.
// With no Patience, Start always waits for the end.
type Task struct {
	Patience time.Duration // how long Start waits
	Wake     func()        // called on another goroutine when work ends late; answer with Poll

	done  chan struct{} // nil unless it is busy
	then  func()
	began time.Time
}

// Start runs work on another goroutine, once any earlier work has ended.
// Afterwards then is called on the caller's own, by whichever method finds it done.
func (t *Task) Start(work, then func()) {
	t.Wait()
	done := make(chan struct{})
	t.done, t.then, t.began = done, then, time.Now()
	go func() {
		defer close(done)
		work()
	}()
	if t.Patience == 0 {
		t.Wait()
	} else if t.WaitFor(t.Patience); t.done == done {
		wake := t.Wake
		go func() {
			<-done
			wake()
		}()
	}
}

// Busy reports whether there is work whose then has yet to be called.
func (t *Task) Busy() bool { return t.done != nil }

// Age returns how long the task has been busy.
func (t *Task) Age() time.Duration {
	if !t.Busy() {
		return 0
	}
	return time.Since(t.began)
}

// Poll finishes the work if it has ended.
func (t *Task) Poll() {
	select {
	case <-t.done:
		t.finish()
	default:
	}
}

// WaitFor finishes the work if it ends within a limit.
func (t *Task) WaitFor(limit time.Duration) {
	if t.Busy() {
		select {
		case <-t.done:
			t.finish()
		case <-time.After(limit):
		}
	}
}

// Wait finishes the work, if there is any.
func (t *Task) Wait() {
	for t.Busy() { // then may start more
		<-t.done
		t.finish()
	}
}

func (t *Task) finish() {
	then := t.then
	t.done, t.then = nil, nil
	then()
}
