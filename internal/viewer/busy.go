package viewer

import (
	"cmp"
	"time"

	"example.com/glview/internal/viewer/task"
)

// Busy is slow work that the user is waiting for. The zero value is none.
type Busy struct {
	Words string
	Age   time.Duration
}

// Doing says what the viewer is at work on. Unlike its other methods, any
// goroutine may call it, and so explain a call that is slow to return.
func (v *Viewer) Doing() string { return *cmp.Or(v.activity.Load(), new("Working")) }

// doing sets what [Viewer.Doing] says, until done is called. The outermost call has the say.
func (v *Viewer) doing(words string) (done func()) {
	mine := &words
	v.activity.CompareAndSwap(nil, mine)
	return func() { v.activity.CompareAndSwap(mine, nil) }
}

func (v *Viewer) newTask() task.Task { return task.Task{Patience: v.opts.Patience, Wake: v.opts.Wake} }

func (v *Viewer) busy() Busy {
	if w := v.work; w != nil && w.composing.Busy() {
		return Busy{w.readingWords(), w.composing.Age()}
	}
	return Busy{}
}
