package cache

import (
	"runtime"
	"testing"
)

func TestKeepsWhatIsInUseAndBoundsTheRest(t *testing.T) {
	var c Cache[int, int]
	builds := map[int]int{}
	get := func(key, bytes int) {
		if got := c.Get(key, func() (int, int) { builds[key]++; return -key, bytes }); got != -key {
			t.Fatalf("key %d gave %d", key, got)
		}
	}
	for frame := 1; frame <= 100; frame++ {
		get(0, 10*idleBudget) // a huge background
		get(frame, idleBudget/8)
		c.EndFrame()
		if len(c.entries) > 10 {
			t.Fatalf("%d entries after frame %d", len(c.entries), frame)
		}
	}
	get(98, 0)
	get(1, 0)
	if builds[0] != 1 || builds[98] != 1 || builds[1] != 2 {
		t.Errorf("the background was built %d times, a recent entry %d, an old one %d", builds[0], builds[98], builds[1])
	}
}

func TestASharedValueLastsWhileItIsHeld(t *testing.T) {
	var shared Shared[[100]int]
	builds := 0
	build := func() (*[100]int, error) {
		builds++
		return new([100]int), nil
	}
	held, _ := shared.Get(build)
	runtime.GC()
	if again, _ := shared.Get(build); again != held {
		t.Error("it was built again while it was held")
	}
	runtime.GC()
	if _, err := shared.Get(build); err != nil || builds != 2 {
		t.Errorf("%d builds: %v", builds, err)
	}
}
