package main

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

const (
	leastRounds = 3
	burst       = 4 // frames timed in one turn, after as many to warm the caches

	// The peers round in their own ways, and errors pile up under sprites.
	// These are in levels, for one channel and for the mean of all.
	worstError = 24
	meanError  = 5.0
)

// A contender is glview or a peer, ready to draw a workload.
type contender struct {
	name  string
	draw  func(n int) error
	read  func() (*image.NRGBA, error)
	times []time.Duration

	premultiplied bool // what it reads is colour times alpha
}

// A match is what all the races of a table share.
type match struct {
	renderer scene.Renderer
	pool     *parallel.Pool // for the peers, with as many threads as the renderer has
	set      *workload.Set
	length   time.Duration // of one race
}

// race times glview and some peers on a standard scene, and returns each one's
// milliseconds by name. For a peer that is with the bands that suit it best.
func (m *match) race(name string, peers ...peer) (map[string]float64, error) {
	w, err := m.set.New(name)
	if err != nil {
		return nil, err
	}
	return m.raceOn(w, peers)
}

// raceOn has the contenders take short turns, so that a machine which speeds
// up or slows down does so for all.
func (m *match) raceOn(w *workload.Workload, peers []peer) (map[string]float64, error) {
	canvas, err := m.renderer.NewCanvas(w.Frame(0).Size)
	if err != nil {
		return nil, err
	}
	defer canvas.Close()
	stage, err := newStage(w)
	if err != nil {
		return nil, err
	}
	defer stage.close()
	want, err := scene.Render(cpuref.New(), w.Frame(burst-1))
	if err != nil {
		return nil, err
	}
	glview := &contender{name: "glview", draw: func(n int) error { return canvas.Draw(w.Frame(n)) }, read: canvas.Read}
	all := append([]*contender{glview}, stage.contenders(peers, m.pool)...)

	runtime.GC()
	for round, start := 0, time.Now(); round < leastRounds || time.Since(start) < m.length; round++ {
		for _, c := range all {
			if round == 0 {
				clear(stage.picture.Pix) // or a peer could pass on another's work
			}
			if err = c.takeTurn(); err == nil && round == 0 {
				err = c.check(want, c == glview)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	times := map[string]float64{}
	for _, c := range all {
		times[c.name] = min(cmp.Or(times[c.name], math.Inf(1)), c.milliseconds())
	}
	return times, nil
}

func (c *contender) takeTurn() error {
	for n := range 2 * burst {
		start := time.Now()
		if err := c.draw(n % burst); err != nil {
			return err
		}
		if n >= burst {
			c.times = append(c.times, time.Since(start))
		}
	}
	return nil
}

// check compares the last frame drawn with the reference's.
func (c *contender) check(want *image.NRGBA, exactly bool) error {
	got, err := c.read()
	if err != nil {
		return err
	}
	if d := compare.Pictures(want, got); d != nil && exactly {
		return fmt.Errorf("wrong picture: %v", d)
	}
	worst, total := 0, 0
	for i, level := range want.Pix {
		if c.premultiplied {
			level = pixel.Mul(level, want.Pix[i|3])
		}
		if i%4 != 3 { // the peers' canvas has no alpha
			off := int(max(level, got.Pix[i]) - min(level, got.Pix[i]))
			worst, total = max(worst, off), total+off
		}
	}
	if mean := float64(total) / float64(len(want.Pix)/4*3); worst > worstError || mean > meanError {
		return fmt.Errorf("wrong picture: up to %d levels from the reference, and %.2f on average", worst, mean)
	}
	return nil
}

// milliseconds returns the median time for a frame.
func (c *contender) milliseconds() float64 {
	slices.Sort(c.times)
	return 1000 * c.times[len(c.times)/2].Seconds()
}
