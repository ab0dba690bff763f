package task

import (
	"testing"
	"time"
)

func TestQuickWorkIsDoneAtOnce(t *testing.T) {
	var got, shown int
	for _, patience := range []time.Duration{0, time.Hour} {
		task := Task{Patience: patience}
		task.Start(func() { got++ }, func() { shown = got })
		if task.Busy() || shown != got {
			t.Errorf("with patience %v, %d is shown for %d", patience, shown, got)
		}
	}
}

func TestSlowWorkWakesTheCaller(t *testing.T) {
	gate, woken := make(chan struct{}), make(chan struct{})
	task, finished := Task{Patience: time.Microsecond, Wake: func() { close(woken) }}, 0
	task.Start(func() { <-gate }, func() { finished++ })
	if task.Poll(); !task.Busy() || task.Age() <= 0 || finished != 0 {
		t.Fatal("the work ended before its time")
	}
	close(gate)
	<-woken
	task.Poll()
	task.Poll()
	if task.Busy() || finished != 1 {
		t.Errorf("it was finished %d times", finished)
	}
}
