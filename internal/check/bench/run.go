package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"example.com/glview/internal/job/backend"
)

// Options say how a run is made.
type Options struct {
	Budget  time.Duration   // for each job on each backend, but for the score's
	For     time.Duration   // unless 0, rounds go on for this long, and sensors are read
	Seed    int             // of round 0
	Opened  backend.Options // what the backends were opened with
	Display Display         // unless nil, shows the frames

	FewerThreads bool // the whole process was given a limit
}

// A Run times jobs on backends, and shows each result as it comes.
type Run struct {
	Report
	options   Options
	backends  []*backend.Backend
	copyRates map[int]float64 // by device number
	began     time.Time
	table     table
}

// Start measures the devices' copy rates, and returns a Run that writes its table to out.
func Start(out io.Writer, backends []*backend.Backend, opts Options) (*Run, error) {
	tuning := opts.Opened.Tuning
	r := &Run{
		Report: Report{
			Format: format, Started: time.Now().UTC().Truncate(time.Second), Host: backend.Host(), Seed: opts.Seed,
			Tuning: Tuning{Tile: tuning.Tile, Group: [2]int{tuning.Group.X, tuning.Group.Y}, Column: tuning.Column, Crowd: tuning.Crowd},
			Window: opts.Display != nil,
		},
		options: opts, backends: backends, copyRates: map[int]float64{}, table: table{out: out},
	}
	for _, b := range backends {
		device := contenderOf(b).DeviceNumber
		if _, known := r.copyRates[device]; known {
			continue
		}
		rate, err := b.CopyRate()
		if err != nil {
			return nil, fmt.Errorf("measuring the copy rate of %s: %w", b.Device, err)
		}
		debug.FreeOSMemory() // now, and not beside the first timed draws
		r.copyRates[device] = rate
		fmt.Fprintf(out, "%-12s %.1f GB/s, read plus written: %s\n", "copy rate", rate/1e9, b.Device)
		if b.Card != nil {
			r.Cards = append(r.Cards, *b.Card)
		}
	}
	r.began = time.Now()
	return r, nil
}

// Repeat times the jobs of each round. Wrong pixels are not an error, but a result.
func (r *Run) Repeat(ctx context.Context, jobs func(round int) Jobs) error {
	var first []result
	for n := 0; r.wantsRound(n); n++ {
		from := len(r.Results)
		if err := r.timeAll(ctx, n, jobs(n)); err != nil {
			return err
		}
		if n == 0 {
			first = r.Results[from:]
		}
		if len(first) == 0 {
			return fmt.Errorf("nothing could be timed: %s", strings.Join(r.LeftOut, "; "))
		}
		if r.repeats() {
			r.endRound(first, r.Results[from:])
		}
	}
	return nil
}

func (r *Run) repeats() bool { return r.options.For > 0 }

// wantsRound gives a run that repeats at least two, so that it has a drift.
func (r *Run) wantsRound(n int) bool {
	return n == 0 || r.repeats() && (n == 1 || time.Since(r.began) < r.options.For)
}

func (r *Run) endRound(first, rows []result) {
	latest := r.addRound(first, rows)
	for i, one := range latest {
		b := r.backends[slices.IndexFunc(r.backends, func(b *backend.Backend) bool { return contenderOf(b) == one.contender })]
		if rows[0].scored() && one.WrongPixels == 0 && r.barred(b) == "" {
			latest[i].Score = points(one.FrameMS)
		}
	}
	r.writeRounds(r.table.out, latest)
}

func (r *Run) timeAll(ctx context.Context, round int, jobs Jobs) error {
	for job, err := range jobs {
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return err
		}
		if err := r.add(ctx, job, round); err != nil {
			return cmp.Or(context.Cause(ctx), fmt.Errorf("%s: %w", job.name, err))
		}
	}
	return nil
}

func (r *Run) add(ctx context.Context, job *Job, round int) error {
	backends := filter(r.backends, func(b *backend.Backend) bool { return !job.heavy || !r.isSlow(b) })
	if job.want == nil {
		job.want = sampledReference(job, r.Seed+round)
		if err := job.want.draw(); err != nil {
			return err
		}
	}
	var rows []result
	defer func() { r.record(rows) }() // a later backend's error loses nothing
	for _, b := range backends {
		switch t, err := r.measure(ctx, b, job); {
		case err == nil:
			rows = append(rows, r.result(job, b, round, t))
		case b.Inexact && ctx.Err() == nil && !errors.Is(err, backend.ErrHung):
			// The usual way cannot draw everything, which is no reason to stop.
			if note := fmt.Sprintf("%s on %s: %v", job.name, b.Name, err); !slices.Contains(r.LeftOut, note) {
				r.LeftOut = append(r.LeftOut, note)
			}
		default:
			return fmt.Errorf("on %s: %w", b.Label(), err)
		}
	}
	return nil
}

// record keeps one job's results, each set against the baseline on its own device.
func (r *Run) record(rows []result) {
	for _, row := range rows {
		if i := slices.IndexFunc(rows, func(b result) bool { return b.Inexact && b.DeviceNumber == row.DeviceNumber }); i >= 0 {
			row.VsBaseline = rows[i].FrameMS / row.FrameMS
		}
		r.Results = append(r.Results, row)
		r.table.write(row, r.label(row.contender()))
	}
}

// Finish ends the table with its legend, what was left out, and the verdict.
func (r *Run) Finish() {
	r.findDrift()
	if slices.ContainsFunc(r.Results, result.scored) {
		for _, b := range r.backends {
			r.Score = append(r.Score, r.score(b))
		}
	}
	r.writeNotes(r.table.out)
	r.writeDrift(r.table.out)
	if !r.Verified() {
		fmt.Fprintln(r.table.out, "\nPixels differ from the reference in the rows marked WRONG.")
	}
	r.writeScores(r.table.out)
}
