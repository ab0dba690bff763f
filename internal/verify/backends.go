package verify

import (
	"fmt"
	"io"
	"math"
	"strings"

	"example.com/glview/internal/backend"
)

// Open opens the backends to be checked or timed, and lists them on log.
//
// If opts name a backend, that is the only one, and it must open. Otherwise it
// is every backend that opens, and the log says why the others did not.
func Open(log io.Writer, opts backend.Options) ([]*backend.Backend, error) {
	opts.Work = math.MaxInt64 // auto is to choose as it would for a long job
	names := backend.Tested()
	if opts.Name != "" {
		names = []string{opts.Name}
	}
	var (
		opened  []*backend.Backend
		lines   strings.Builder
		refusal error
	)
	for _, opts.Name = range names {
		b, err := backend.Open(opts)
		if err != nil {
			refusal = err
			fmt.Fprintf(&lines, "%-12s left out: %v\n", opts.Name, err)
			continue
		}
		opened = append(opened, b)
		fmt.Fprintf(&lines, "%-12s %s\n", b.Name, device(b))
	}
	// Someone who names a device must not be told that all is well without it.
	missedDevice := opts.Device > 0 && refusal != nil && len(opened) == 1
	if len(opened) == 0 || missedDevice {
		Close(opened)
		return nil, refusal
	}
	fmt.Fprintln(log, lines.String())
	return opened, nil
}

// Close closes what [Open] opened.
func Close(backends []*backend.Backend) {
	for _, b := range backends {
		b.Close()
	}
}

func device(b *backend.Backend) string {
	text := b.Device
	if b.Driver != "" {
		text += ", " + b.Driver
	}
	if b.Software {
		text += " (software OpenGL, not a GPU)"
	}
	return text
}
