package windowing

import (
	"errors"
	"sync"
	"testing"
)

func TestCallsTakeTurnsOnTheLentThread(t *testing.T) {
	const callers = 8
	refusal, calls := errors.New("refused"), 0
	LendMainThread(func() {
		var group sync.WaitGroup
		for range callers {
			group.Go(func() {
				if err := Do(func() error { calls++; return refusal }); !errors.Is(err, refusal) {
					t.Errorf("Do returned %v, want the call's error", err)
				}
			})
		}
		group.Wait()
	})
	if calls != callers {
		t.Errorf("%d calls ran, want %d", calls, callers)
	}
}
