package render

import (
	"bytes"
	"context"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/outfile"
)

// batchBytes bounds the pixels of the jobs that run at once. A larger job runs
// alone.
const batchBytes = 1 << 30

// A Batch does one job for each item.
type Batch struct {
	Job    Job // without a scene; its output's path has fields in it, such as {name}
	Items  []Item
	Noun   string // what the items are, such as "inputs" or "rows"
	Remedy string // for two items that would write one file

	claims  *outfile.Claims
	folders *listings
}

// An Item is what sets one job of a [Batch] apart.
type Item struct {
	Label  string            // names it in messages
	Fields map[string]string // for the output's path; each is fit to be part of a file's name
	Files  []string          // what its scene reads, as far as that can be told

	Numbered bool // its fields come from the name of numbered files, whose %d is still a place for a number

	// Run gives job the item's scene and runs it. Before it decodes any picture
	// it calls admit, once, with the bytes that it will need. Several run at once.
	Run func(ctx context.Context, job Job, admit func(bytes int) error) error
}

// Run carries on past jobs that fail, and then lists them in the items' order.
// It writes nothing if the jobs would get in one another's way.
func (b Batch) Run(ctx context.Context) error {
	b.claims, b.folders = new(outfile.Claims), new(listings)
	if err := b.checkOutputs(); err != nil {
		return err
	}
	count := b.chooseLanes()
	available := int64(memory.Available())
	budget, kept := min(batchBytes, available/4), min(batchBytes, available/8)
	room := semaphore.NewWeighted(budget)
	outcomes := make([]outcome, len(b.Items))
	bar := newProgress(b.Job.Log, len(b.Items), b.Noun)
	var lanes sync.WaitGroup
	var taken atomic.Int64
	for range count {
		lanes.Go(func() {
			l := &lane{room: room, budget: budget, keeps: kept / int64(count)}
			defer l.close()
			for i := taken.Add(1) - 1; i < int64(len(b.Items)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				outcomes[i].err = b.run(ctx, l, b.Items[i], &outcomes[i].notes)
				l.finish(outcomes[i].err)
				bar.step()
			}
		})
	}
	lanes.Wait()
	bar.erase()
	return b.report(outcomes, context.Cause(ctx))
}

func (b Batch) run(ctx context.Context, l *lane, item Item, notes *bytes.Buffer) error {
	job := b.Job
	job.Output, job.Log, job.lane = b.outputOf(item), notes, l
	job.claim = func(path string) error { return b.claim(path, item.Label) }
	if err := job.Check(); err != nil {
		return err
	}
	return item.Run(ctx, job, func(bytes int) error { return l.admit(ctx, bytes) })
}

// chooseLanes returns how many jobs run at once, and settles how each draws.
func (b *Batch) chooseLanes() int {
	count, opts := min(runtime.GOMAXPROCS(0), len(b.Items)), &b.Job.Backend
	switch name := strings.ToLower(opts.Name); {
	case opts.Device > 0 || strings.HasPrefix(name, "gl"):
		return 1 // there is one device to share
	case name == "" || name == "auto":
		opts.Name = "cpu" // a job on each core, and no GPU to start for each
	}
	if b.Job.Output.kind() == onePicture && len(b.Items) >= 4*count && opts.Threads == 0 {
		opts.Threads = 1 // the lanes keep every core busy
	}
	return count
}
