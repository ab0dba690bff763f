package parallel

import (
	"runtime"
	"testing"
)

func TestABackgroundJobLeavesHalfOfTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]int{1: 1, 2: 1, 8: 4} {
		runtime.GOMAXPROCS(cores)
		var during int
		Background(func() { during = Cores() })
		if during != want || Cores() != cores {
			t.Errorf("of %d cores it took %d, and %d are there after it", cores, during, Cores())
		}
	}
}
