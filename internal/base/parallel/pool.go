package parallel

import (
	"runtime"
	"sync/atomic"
	"time"
)

// spinTime is how long an idle worker watches for the next job before it
// sleeps. Waking a thread costs a good part of a small frame.
const spinTime = 300 * time.Microsecond

// longPause is a wait for a job after which a worker does not spin for the next.
// The core is wanted for something else, such as encoding.
const longPause = 2 * time.Millisecond

// A Job is work in numbered parts. Worker 0 is the caller of [Pool.Run].
type Job interface {
	Do(worker, part int)
}

// A Pool runs one job after another on the same goroutines, without allocating.
// Each worker has a share of the parts, which it does in order before it helps
// the others. So it reads memory in one sweep, and the same memory in each job.
type Pool struct {
	job    Job
	parts  int
	shares []counter // of the parts that are not claimed
	wake   chan struct{}

	jobs, unfinished counter
}

// A counter has cache lines to itself, which processors fetch in pairs.
type counter struct {
	_ [120]byte
	atomic.Int64
}

// NewPool starts a pool of that many workers, the caller included.
func NewPool(workers int) *Pool {
	p := &Pool{shares: make([]counter, workers), wake: make(chan struct{}, workers-1)}
	for worker := 1; worker < workers; worker++ {
		go p.serve(worker)
	}
	return p
}

// Workers returns how many there are.
func (p *Pool) Workers() int { return len(p.shares) }

// Run does parts 0 to parts-1 of a job and waits for them.
func (p *Pool) Run(job Job, parts int) {
	if parts == 1 {
		job.Do(0, 0)
		return
	}
	p.job, p.parts = job, parts
	p.unfinished.Store(int64(parts))
	for i := range p.shares {
		p.shares[i].Store(int64(p.firstPart(i+1) - p.firstPart(i)))
	}
	p.jobs.Add(1)
	for range min(parts-1, cap(p.wake)) - len(p.wake) {
		p.wake <- struct{}{}
	}
	p.work(0)
	for spins := 0; p.unfinished.Load() > 0; spins++ {
		if spins > 1<<14 {
			runtime.Gosched()
		}
	}
}

func (p *Pool) firstPart(share int) int { return share * p.parts / len(p.shares) }

func (p *Pool) work(worker int) {
	for i := range p.shares {
		share := (worker + i) % len(p.shares)
		for unclaimed := &p.shares[share]; unclaimed.Load() > 0; {
			if left := unclaimed.Add(-1); left >= 0 {
				p.job.Do(worker, p.firstPart(share+1)-1-int(left))
				p.unfinished.Add(-1)
			}
		}
	}
}

func (p *Pool) serve(worker int) {
	var lastBusy time.Time
	for range p.wake {
		comeOften := time.Since(lastBusy) < longPause
		for seen := int64(0); ; {
			if jobs := p.jobs.Load(); jobs != seen {
				seen = jobs
				p.work(worker)
				lastBusy = time.Now()
			}
			if !comeOften || time.Since(lastBusy) > spinTime {
				break
			}
		}
	}
}

// Close ends the workers.
func (p *Pool) Close() { close(p.wake) }
