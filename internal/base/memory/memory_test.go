package memory

import (
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
)

func TestCheckHeedsTheLimit(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100e6))
	if small, large := Check(20e6), Check(200e6); small != nil || large == nil {
		t.Errorf("20 MB: %v; 200 MB: %v", small, large)
	}
}

func TestSmallNeedsAddUp(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1e6))
	for range 20 {
		if Check(1e6) != nil {
			return
		}
	}
	t.Error("20 MB were taken on trust")
}

func TestWorkThatCannotShareMemoryTakesTurns(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100e6))
	var running atomic.Int32
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			defer WaitForRoom(60e6)()
			defer running.Add(-1)
			if running.Add(1) > 1 {
				t.Error("two ran at once")
			}
			runtime.GC()
		})
	}
	workers.Wait()
}

func TestAGuardHearsOfWhatCannotBeHad(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100e6))
	defer giveUp.Store(nil)
	refusals := 0
	Guard(func(error) { refusals++ })
	Demand(20e6)
	Demand(200e6)
	if refusals != 1 {
		t.Errorf("%d of the two were refused", refusals)
	}
}
