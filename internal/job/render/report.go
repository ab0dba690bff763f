package render

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An outcome is what one job of a batch has to say.
type outcome struct {
	notes bytes.Buffer
	err   error
}

// A failure is a job's label, and why it failed.
type failure struct{ label, reason string }

// report gives each note once, and then the failures.
func (b Batch) report(outcomes []outcome, interruption error) error {
	var failures []failure
	said := map[string]bool{}
	for i := range outcomes {
		for note := range strings.Lines(outcomes[i].notes.String()) {
			if !said[note] {
				fmt.Fprint(b.Job.Log, note)
			}
			said[note] = true
		}
		if err, label := outcomes[i].err, b.Items[i].Label; err != nil && !errors.Is(err, interruption) {
			failures = append(failures, failure{label, strings.TrimPrefix(err.Error(), label+": ")})
		}
	}
	if isCommonFault(failures, len(outcomes)) {
		return fmt.Errorf("all %d %s failed: %s", len(outcomes), b.Noun, failures[0].reason)
	}
	for _, f := range failures {
		fmt.Fprintf(b.Job.Log, "glview: %s: %s\n", f.label, f.reason)
	}
	if interruption != nil || failures == nil {
		return interruption
	}
	return fmt.Errorf("%d of %d %s failed; %d written", len(failures), len(outcomes), b.Noun, len(outcomes)-len(failures))
}

// isCommonFault reports whether more than a few jobs all failed alike, as for a
// mistake in the scene that they share.
func isCommonFault(failures []failure, jobs int) bool {
	const few = 3
	return jobs > few && len(failures) == jobs && !slices.ContainsFunc(failures, func(f failure) bool { return f.reason != failures[0].reason })
}
