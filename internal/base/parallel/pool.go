package parallel

import (
	"runtime"
	"sync/atomic"
	"time"
)

// spinTime is how long an idle worker watches for the next job before it
// sleeps. Waking a thread costs a good part of a small frame.
const spinTime = 300 * time.Microsecond

// A Job is work in numbered parts. Worker 0 is the caller of [Pool.Run].
type Job interface {
	Do(worker, part int)
}

// A Pool runs one job after another on the same goroutines, without allocating.
type Pool struct {
	job   Job
	parts int
	wake  chan struct{}

	_          [64]byte // the counters are fought over; keep them off job's cache line
	unclaimed  atomic.Int64
	unfinished atomic.Int64
}

// NewPool starts a pool of that many workers, the caller included.
func NewPool(workers int) *Pool {
	p := &Pool{wake: make(chan struct{}, workers-1)}
	for worker := 1; worker < workers; worker++ {
		go p.serve(worker)
	}
	return p
}

// Run does parts 0 to parts-1 of a job and waits for them.
func (p *Pool) Run(job Job, parts int) {
	p.job, p.parts = job, parts
	p.unfinished.Store(int64(parts))
	p.unclaimed.Store(int64(parts))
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

func (p *Pool) work(worker int) {
	for left := p.unclaimed.Add(-1); left >= 0; left = p.unclaimed.Add(-1) {
		p.job.Do(worker, p.parts-1-int(left))
		p.unfinished.Add(-1)
	}
}

func (p *Pool) serve(worker int) {
	for range p.wake {
		for idleSince := time.Now(); time.Since(idleSince) < spinTime; {
			if p.unclaimed.Load() > 0 {
				p.work(worker)
				idleSince = time.Now()
			}
		}
	}
}

// Close ends the workers.
func (p *Pool) Close() { close(p.wake) }
