package parallel

import (
	"testing"
	"time"
)

type counts []int

func (c counts) Do(_, part int) { c[part]++ }

func TestPoolDoesEachPartOnce(t *testing.T) {
	p := NewPool(3)
	defer p.Close()
	for round := range 2000 {
		if round%500 == 0 {
			time.Sleep(2 * spinTime) // the workers must be woken
		}
		job := make(counts, round%9)
		p.Run(job, len(job))
		for part, n := range job {
			if n != 1 {
				t.Fatalf("round %d: part %d was done %d times", round, part, n)
			}
		}
	}
}
