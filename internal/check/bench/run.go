package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"time"

	"example.com/glview/internal/job/backend"
)

// A Run times jobs on backends, and shows each result as it comes.
type Run struct {
	Report
	backends  []*backend.Backend
	copyRates map[int]float64 // by device number
	budget    time.Duration
	table     table
}

// Start measures the devices' copy rates, and returns a Run that gives each job
// about the budget on each backend and writes its table to out.
func Start(out io.Writer, backends []*backend.Backend, budget time.Duration) (*Run, error) {
	r := &Run{
		Report:   Report{Format: format, Started: time.Now().UTC().Truncate(time.Second), Host: backend.Host()},
		backends: backends, copyRates: map[int]float64{}, budget: budget, table: table{out: out},
	}
	for _, b := range backends {
		if _, known := r.copyRates[deviceNumber(b)]; known {
			continue
		}
		rate, err := b.CopyRate()
		if err != nil {
			return nil, fmt.Errorf("measuring the copy rate of %s: %w", b.Device, err)
		}
		debug.FreeOSMemory() // now, and not beside the first timed draws
		r.copyRates[deviceNumber(b)] = rate
		fmt.Fprintf(out, "%-12s %.1f GB/s, read plus written: %s\n", "copy rate", rate/1e9, b.Device)
		if b.Card != nil {
			r.Cards = append(r.Cards, *b.Card)
		}
	}
	fmt.Fprintln(out)
	return r, nil
}

// deviceNumber is 0 for the processor.
func deviceNumber(b *backend.Backend) int {
	if b.Card == nil {
		return 0
	}
	return b.Card.Number
}

// Round times each job once. Wrong pixels are not an error, but a result.
func (r *Run) Round(ctx context.Context, round int, jobs Jobs) error {
	for job, err := range jobs {
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return err
		}
		if err := r.add(job, round); err != nil {
			return fmt.Errorf("%s: %w", job.name, err)
		}
	}
	return nil
}

func (r *Run) add(job *Job, round int) error {
	backends := slices.DeleteFunc(slices.Clone(r.backends), func(b *backend.Backend) bool { return job.heavy && b.Software })
	if len(backends) == 0 {
		return nil
	}
	want, err := newReference(job, r.Seed+round)
	if err != nil {
		return err
	}
	var rows []result
	defer func() { r.record(rows) }() // a later backend's error loses nothing
	for _, b := range backends {
		switch t, err := measure(b, job, want, r.budget); {
		case err == nil:
			rows = append(rows, r.result(job, b, round, t))
		case b.Inexact && len(backends) > 1 && !errors.Is(err, backend.ErrHung):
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

func (r *Run) result(job *Job, b *backend.Backend, round int, t timing) result {
	frame := max(t.draws.median(), time.Nanosecond) // a coarse clock may see no time pass
	fps, copyRate := 1/frame.Seconds(), r.copyRates[deviceNumber(b)]
	row := result{
		Scene: job.name, Width: job.size.X, Height: job.size.Y, Backend: b.Name, Round: round,
		FrameMS: milliseconds(frame), SpreadMS: milliseconds(t.draws.spread()), Draws: len(t.draws),
		PrepareMS: milliseconds(t.prepare), ReadMS: milliseconds(t.reads.median()),
		FPS: fps, Gigapixels: fps * float64(job.size.X*job.size.Y) / 1e9,
		Bytes: job.bytes, CopyRate: copyRate, CopyShare: fps * float64(job.bytes) / copyRate,
		Verified: t.verdict.difference == nil, Inexact: b.Inexact, Checked: t.verdict.checked,
		DeviceNumber: deviceNumber(b), Device: b.Device, Driver: b.Driver, Software: b.Software,
	}
	if d := t.verdict.difference; d != nil {
		row.WrongPixels, row.Difference = d.Count, d.String()
	}
	return row
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// record keeps one job's results, each set against the baseline on its own device.
func (r *Run) record(rows []result) {
	for _, row := range rows {
		if i := slices.IndexFunc(rows, func(b result) bool { return b.Inexact && b.DeviceNumber == row.DeviceNumber }); i >= 0 {
			row.VsBaseline = rows[i].FrameMS / row.FrameMS
		}
		r.Results = append(r.Results, row)
		r.table.write(row, r.label(row))
	}
}

// Finish ends the table with its legend, what was left out, and the verdict.
func (r *Run) Finish() {
	fmt.Fprint(r.table.out, legend)
	if len(r.LeftOut) > 0 {
		fmt.Fprintln(r.table.out, "\nLeft out (choose with --scenes and --sizes):")
	}
	for _, note := range r.LeftOut {
		fmt.Fprintln(r.table.out, " ", printable(note))
	}
	if !r.Verified() {
		fmt.Fprintln(r.table.out, "\nPixels differ from the reference in the rows marked WRONG.")
	}
}
