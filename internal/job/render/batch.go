package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/outfile"
)

// batchBytes bounds the pixels of the jobs that run at once. A larger job runs
// alone.
const batchBytes = 1 << 30

// A Batch does one job for each input.
type Batch struct {
	Job    Job // without a scene; its output's path has {name} in it
	Inputs []string
	Task   Task

	claims  *outfile.Claims
	folders *listings
}

// A Task is what a [Batch] does with each input, on several goroutines at once.
type Task interface {
	// Files returns what the input's scene reads, as far as that can be told.
	Files(input string) []string

	// Run gives job the input's scene and runs it. Before it decodes any
	// picture it calls admit, once, with the bytes that it will need.
	Run(ctx context.Context, job Job, input string, admit func(bytes int) error) error
}

// An outcome is what one job of a batch has to say.
type outcome struct {
	notes bytes.Buffer
	err   error
}

// Run carries on past jobs that fail, and then lists them in the inputs' order.
// It writes nothing if the jobs would get in one another's way.
func (b Batch) Run(ctx context.Context) error {
	b.claims, b.folders = new(outfile.Claims), new(listings)
	if err := b.checkOutputs(); err != nil {
		return err
	}
	var lanes errgroup.Group
	lanes.SetLimit(runtime.GOMAXPROCS(0))
	switch name := strings.ToLower(b.Job.Backend.Name); {
	case b.Job.Backend.Device > 0 || strings.HasPrefix(name, "gl"):
		lanes.SetLimit(1) // there is one device to share
	case name == "" || name == "auto":
		b.Job.Backend.Name = "cpu" // a job on each core, and no GPU to start for each
	}
	budget := min(batchBytes, int64(memory.Available())/4)
	room := semaphore.NewWeighted(budget)
	outcomes := make([]outcome, len(b.Inputs))
	bar := newProgress(b.Job.Log, len(b.Inputs), "inputs")
	for i, input := range b.Inputs {
		lanes.Go(func() error {
			if ctx.Err() == nil {
				outcomes[i].err = b.run(ctx, input, room, budget, &outcomes[i].notes)
				bar.step()
			}
			return context.Cause(ctx)
		})
	}
	interruption := lanes.Wait()
	bar.erase()
	return b.report(outcomes, interruption)
}

func (b Batch) run(ctx context.Context, input string, room *semaphore.Weighted, budget int64, notes *bytes.Buffer) error {
	var held int64
	defer func() { room.Release(held) }()
	admit := func(need int) error {
		if err := room.Acquire(ctx, min(int64(need), budget)); err != nil {
			return context.Cause(ctx)
		}
		held = min(int64(need), budget)
		return nil
	}
	job := b.Job
	job.Output, job.Log = b.outputOf(input), notes
	job.claim = func(path string) error { return b.claim(path, input) }
	if err := job.Check(); err != nil {
		return err
	}
	return b.Task.Run(ctx, job, input, admit)
}

func (b Batch) report(outcomes []outcome, interruption error) error {
	failed := 0
	for i := range outcomes {
		fmt.Fprint(b.Job.Log, &outcomes[i].notes)
		if err := outcomes[i].err; err != nil && !errors.Is(err, interruption) {
			failed++
			fmt.Fprintf(b.Job.Log, "glview: %s: %s\n", b.Inputs[i], strings.TrimPrefix(err.Error(), b.Inputs[i]+": "))
		}
	}
	if interruption != nil || failed == 0 {
		return interruption
	}
	return fmt.Errorf("%d of %d inputs failed; %d written", failed, len(outcomes), len(outcomes)-failed)
}
