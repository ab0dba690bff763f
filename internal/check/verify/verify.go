// Package verify checks backends against the reference and tells the user
// what it found.
package verify

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Run checks cases one after another, and writes a line for each.
type Run struct {
	Out      io.Writer
	Backends []*backend.Backend

	rounds, cases, failed int
	first                 *conformance.Failure
	mismatches            []mismatch
}

// Conduct opens a trial's backends, calls check for each of its rounds, and
// closes them again.
func (r *Run) Conduct(t Trial, check func(round int) error) (err error) {
	if r.Backends, err = t.Open(r.Out); err != nil {
		return err
	}
	defer Close(r.Backends)
	for round := range t.Rounds() {
		if err := check(round); err != nil {
			return err
		}
		r.rounds++
	}
	return nil
}

// Check draws the cases on every backend. Pixels that differ are not an error;
// they are reported, and counted for [Run.Finish].
func (r *Run) Check(cases ...conformance.Case) error {
	for _, c := range cases {
		failures, err := conformance.Check(c, r.renderers())
		if err != nil {
			return err
		}
		r.record(c.Name, 0, failures)
	}
	return nil
}

// CheckSuite is [Run.Check] for the conformance suite. Each round after the
// first, which is 0, has random cases that no other round has.
func (r *Run) CheckSuite(short bool, round int) error {
	suite := conformance.Suite(short)
	for i, c := range suite {
		if round > 0 && strings.HasPrefix(c.Name, "random/") {
			suite[i] = conformance.Random(round*len(suite) + i)
		}
	}
	return r.Check(suite...)
}

// CheckScene is [Run.Check] for the frames of s from first up to end.
func (r *Run) CheckScene(name string, s *timeline.Scene, first, end int) error {
	player := s.Play()
	defer player.Close()
	var unplayable error
	steps := func(yield func(conformance.Step) bool) {
		for n := first; n < end; n++ {
			var step conformance.Step
			if step.Frame, unplayable = player.Frame(n); unplayable != nil || !yield(step) {
				return
			}
		}
	}
	c := conformance.Case{Name: name, Steps: func() iter.Seq[conformance.Step] { return steps }}
	failures, err := conformance.Check(c, r.renderers())
	if err != nil {
		return err
	}
	if unplayable != nil {
		return fmt.Errorf("%s: %w", name, unplayable)
	}
	r.record(name, first, failures)
	return nil
}

func (r *Run) renderers() []scene.Renderer {
	renderers := make([]scene.Renderer, len(r.Backends))
	for i, b := range r.Backends {
		renderers[i] = b
	}
	return renderers
}

func (r *Run) record(name string, firstFrame int, failures []*conformance.Failure) {
	r.cases++
	passed := true
	for i, failure := range failures {
		if failure == nil {
			continue
		}
		passed = false
		if r.first == nil {
			r.first = failure
		}
		m := mismatch{name, identify(r.Backends[i]), firstFrame + failure.Step, failure.Count, failure.String()}
		r.mismatches = append(r.mismatches, m)
		fmt.Fprintf(r.Out, "FAIL  %s on %s, frame %d: %s\n", name, r.Backends[i].Label(), m.Frame, m.Difference)
	}
	if passed {
		fmt.Fprintf(r.Out, "ok    %s\n", name)
	} else {
		r.failed++
	}
}

// Finish writes the verdict, and returns the first failure or nil.
func (r *Run) Finish() *conformance.Failure {
	if r.first != nil {
		fmt.Fprintf(r.Out, "\nPixels differ from the reference in %d of %d.\n", r.failed, r.cases)
		return r.first
	}
	names := make([]string, len(r.Backends))
	for i, b := range r.Backends {
		names[i] = b.Label()
	}
	fmt.Fprintf(r.Out, "\n%d of %[1]d match the reference in every pixel, on %s.\n", r.cases, strings.Join(names, ", "))
	return nil
}
