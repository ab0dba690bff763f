package verify

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/glview/internal/job/backend"
)

// A Trial says which backends are to be checked or timed, and for how long.
type Trial struct {
	backend.Options
	AllDevices bool
	RequireGPU bool
	For        time.Duration
}

// Rounds counts from 0, at least once, until the trial's time is up.
func (t Trial) Rounds() iter.Seq[int] {
	return func(yield func(int) bool) {
		start := time.Now()
		for round := 0; yield(round) && time.Since(start) < t.For; {
			round++
		}
	}
}

// Open opens the trial's backends, and lists them on log.
//
// If it names a backend, that is the only one, and it must open. Otherwise it
// is every backend that opens, and the log says why the others did not.
func (t Trial) Open(log io.Writer) ([]*backend.Backend, error) {
	wanted, err := t.candidates()
	if err != nil {
		return nil, err
	}
	var (
		opened  []*backend.Backend
		lines   strings.Builder
		refusal error
	)
	for _, opts := range wanted {
		b, err := backend.Open(opts)
		if err == nil {
			opened = append(opened, b)
			fmt.Fprintf(&lines, "%-12s %s\n", b.Name, device(b))
			continue
		}
		// Only OpenGL may be missing, and a hang is never passed over.
		if opts.Name == "cpu" || errors.Is(err, backend.ErrHung) {
			Close(opened)
			return nil, err
		}
		if refusal = err; t.AllDevices {
			refusal = fmt.Errorf("device %d: %w", opts.Device, err)
		}
		fmt.Fprintf(&lines, "%-12s left out: %v\n", opts.Name, refusal)
	}
	if err := t.shortfall(opened, refusal); err != nil {
		Close(opened)
		return nil, err
	}
	fmt.Fprintln(log, lines.String())
	return opened, nil
}

// candidates returns each backend to try, on each device.
func (t Trial) candidates() ([]backend.Options, error) {
	if err := t.Tuning.Check(); err != nil {
		return nil, err
	}
	names, devices := backend.Tested(), []int{t.Device}
	if t.Name != "" {
		names = []string{strings.ToLower(t.Name)}
	} else if t.Inexact {
		names = append(names, backend.Baseline)
	}
	if t.AllDevices {
		var err error
		if devices, err = t.DeviceNumbers(); err != nil {
			return nil, err
		}
	}
	var wanted []backend.Options
	opts := t.Options
	opts.Work = math.MaxInt64 // auto is to choose as it would for a long job
	for i, device := range devices {
		for _, name := range names {
			if i == 0 || name != "cpu" && name != "ref" {
				opts.Name, opts.Device = name, device
				wanted = append(wanted, opts)
			}
		}
	}
	return wanted, nil
}

// shortfall keeps someone who asks for a device from being told that all is
// well without it. refusal is why the last backend did not open, if one did not.
func (t Trial) shortfall(opened []*backend.Backend, refusal error) error {
	onGL := func(b *backend.Backend) bool { return b.Card != nil }
	onGPU := func(b *backend.Backend) bool { return onGL(b) && !b.Software }
	first := slices.IndexFunc(opened, onGL)
	switch needsGL := t.Device > 0 || t.AllDevices || t.RequireGPU; {
	case refusal != nil && (len(opened) == 0 || needsGL && first < 0):
		return refusal
	case !t.RequireGPU || slices.ContainsFunc(opened, onGPU):
		return nil
	case first < 0:
		return fmt.Errorf("a GPU is required, but the backend is %s; 'glview info' lists the devices", opened[0].Name)
	}
	return fmt.Errorf("a GPU is required, but %s is software; 'glview info' lists the devices", opened[first].Device)
}

// Close closes what [Trial.Open] opened.
func Close(backends []*backend.Backend) {
	for _, b := range backends {
		b.Close()
	}
}

func device(b *backend.Backend) string {
	text := b.Device
	if b.Card != nil {
		text = fmt.Sprintf("device %d: %s", b.Card.Number, text)
	}
	if b.Driver != "" {
		text += ", " + b.Driver
	}
	if b.Software {
		text += " (software OpenGL, not a GPU)"
	}
	return text
}
