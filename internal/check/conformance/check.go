// Package conformance holds the frames on which renderers must match the
// reference, and runs them. `go test` and `glview verify` both use it.
package conformance

import (
	"fmt"
	"image"
	"iter"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A Case is frames drawn one after another on the same canvas.
type Case struct {
	Name  string
	Steps func() iter.Seq[Step]
}

// A Step is one call of [scene.Canvas.Draw].
type Step struct {
	Frame   *scene.Frame
	Regions []image.Rectangle
	Planes  *prepare.Planes // if set, a [YUVQueue] also gives the frame as these
}

// A Failure is the first step of a case on which a renderer was wrong.
type Failure struct {
	Step      int
	Want, Got *image.NRGBA
	*compare.Difference
}

// Check draws a case with the reference and with each renderer. It returns an
// entry for each renderer, nil if every pixel of every step matched.
func Check(c Case, renderers []scene.Renderer) ([]*Failure, error) {
	reference := &target{renderer: cpuref.New()}
	defer reference.close()
	targets := make([]target, len(renderers))
	for i, r := range renderers {
		targets[i].renderer = r
		defer targets[i].close()
	}
	failures := make([]*Failure, len(renderers))
	n := 0
	for step := range c.Steps() {
		want, err := reference.draw(step)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Name, err)
		}
		for i := range targets {
			if failures[i] != nil {
				continue
			}
			if failures[i], err = targets[i].check(step, want); err != nil {
				return nil, fmt.Errorf("%s: %w", c.Name, err)
			}
			if failures[i] != nil {
				failures[i].Step = n
			}
		}
		n++
	}
	return failures, nil
}

// differing returns nil if the pictures are the same.
func differing(want, got *image.NRGBA) *Failure {
	if d := compare.Pictures(want, got); d != nil {
		return &Failure{Want: clone(want), Got: clone(got), Difference: d}
	}
	return nil
}

// Play draws every step of a case, whatever comes of them.
func Play(c Case, r scene.Renderer) error {
	t := target{renderer: r}
	defer t.close()
	for step := range c.Steps() {
		got, err := t.draw(step)
		if err == nil {
			_, err = checkPlanes(t.canvas, step, got)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	return nil
}

func clone(img *image.NRGBA) *image.NRGBA {
	return &image.NRGBA{Pix: append([]byte(nil), img.Pix...), Stride: img.Stride, Rect: img.Rect}
}

// A target keeps its canvas for as long as the frames keep their size.
type target struct {
	renderer scene.Renderer
	canvas   scene.Canvas
	size     image.Point
}

func (s *target) check(step Step, want *image.NRGBA) (*Failure, error) {
	got, err := s.draw(step)
	if err != nil {
		return nil, err
	}
	if failure := differing(want, got); failure != nil {
		return failure, nil
	}
	return checkPlanes(s.canvas, step, want)
}

func (s *target) draw(step Step) (*image.NRGBA, error) {
	if s.canvas == nil || s.size != step.Frame.Size {
		s.close()
		canvas, err := s.renderer.NewCanvas(step.Frame.Size)
		if err != nil {
			return nil, err
		}
		s.canvas, s.size = canvas, step.Frame.Size
	}
	if err := s.canvas.Draw(step.Frame, step.Regions...); err != nil {
		return nil, err
	}
	// The next frame then runs any program that this one set compiling.
	if background, ok := s.renderer.(interface{ Settle() error }); ok {
		if err := background.Settle(); err != nil {
			return nil, err
		}
	}
	return s.canvas.Read()
}

func (s *target) close() {
	if s.canvas != nil {
		s.canvas.Close()
		s.canvas = nil
	}
}
