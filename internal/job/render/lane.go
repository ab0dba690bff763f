package render

import (
	"context"

	"golang.org/x/sync/semaphore"

	"example.com/glview/internal/job/backend"
)

// A lane runs one job after another with the same renderer, which so prepares
// only once the pictures that they share.
type lane struct {
	open *backend.Backend

	// Only in a batch.
	room         *semaphore.Weighted // of budget bytes, for all the lanes
	budget, held int64
	keeps        int64 // the most that a job may take, and leave its pictures in the renderer
}

func (l *lane) renderer(opts backend.Options) (_ *backend.Backend, err error) {
	if l.open == nil {
		l.open, err = backend.Open(opts)
	}
	return l.open, err
}

// admit waits until there is room for the next job.
func (l *lane) admit(ctx context.Context, bytes int) error {
	need := min(int64(bytes), l.budget)
	if need > l.keeps {
		l.close()
	}
	if err := l.room.Acquire(ctx, need); err != nil {
		return context.Cause(ctx)
	}
	l.held = need
	return nil
}

// finish gives back a job's room. A renderer that may have failed is not used again.
func (l *lane) finish(failure error) {
	if failure != nil || l.held > l.keeps {
		l.close()
	}
	l.room.Release(l.held)
	l.held = 0
}

func (l *lane) close() {
	if l.open != nil {
		l.open.Close()
		l.open = nil
	}
}
