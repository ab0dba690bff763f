// Package workload is the standard set of scenes that speed is measured on.
// A name, a size and a seed give the same frames on every machine.
package workload

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/glview/scene"
)

// A Size is a standard canvas.
type Size struct {
	Name string
	image.Point
}

// Sizes returns the standard canvases, smallest first.
func Sizes() []Size {
	return []Size{
		{"640x480", image.Pt(640, 480)},
		{"1080p", image.Pt(1920, 1080)},
		{"4K", image.Pt(3840, 2160)},
		{"8K", image.Pt(7680, 4320)},
	}
}

// Names returns the names of the scenes.
func Names() []string {
	var names []string
	for _, r := range recipes() {
		names = append(names, r.name)
	}
	return names
}

// A Workload is a loop of frames, all worked out in advance.
type Workload struct {
	// Period is the length of the loop: frames n and n+Period look the same.
	Period int

	frames []*scene.Frame
	renews *renewal
}

// Frame returns frame n, for reading only. It takes no time worth measuring.
// A picture that is to be converted, keyed or blurred is new at every call, as
// one from a decoder would be.
func (w *Workload) Frame(n int) *scene.Frame {
	f := w.frames[n%w.Period]
	top := len(f.Layers) - 1
	if w.renews == nil {
		return f
	}
	fresh := &scene.Frame{Size: f.Size, Layers: slices.Clone(f.Layers)}
	fresh.Layers[top] = renewed(f.Layers[top])
	return fresh
}

// New makes one workload. To make several, a [Set] is quicker.
func New(name string, size image.Point, seed int) (*Workload, error) {
	set, err := NewSet(size, seed)
	if err != nil {
		return nil, err
	}
	return set.New(name)
}

// A Set makes workloads of one size and seed, which share their pictures.
// It is for one goroutine at a time.
type Set struct {
	size     image.Point
	seed     int
	windows  int // how many canvases tall each picture is
	pictures map[role]*scene.Picture
}

// NewSet returns a Set. It paints each picture when a scene first needs it.
func NewSet(size image.Point, seed int) (*Set, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	if min(size.X, size.Y) < 2*spriteSide {
		return nil, fmt.Errorf("%dx%d is too small for the standard scenes; use at least %[3]dx%[3]d", size.X, size.Y, 2*spriteSide)
	}
	return &Set{size: size, seed: seed, windows: windows(size), pictures: map[role]*scene.Picture{}}, nil
}

// longestPeriod is the period of whatever moves. Every other divides it.
const longestPeriod = 4

// windows says through how many canvases' worth of each picture the frames
// rotate, so that a large run measures memory and not cache. They are parts of
// one picture because renderers let go of pictures that a frame leaves out.
func windows(size image.Point) int {
	const area4K = 3840 * 2160
	switch area := size.X * size.Y; {
	case area < area4K || scene.CheckSize(image.Pt(size.X, 2*size.Y)) != nil:
		return 1
	case area < 2*area4K && longestPeriod*size.Y <= scene.MaxSide:
		return longestPeriod
	default:
		return 2
	}
}

// PictureBytes returns the memory that each large picture of a set takes.
func PictureBytes(size image.Point) int { return texelBytes * size.X * size.Y * windows(size) }

// New makes the workload with one of the [Names].
func (s *Set) New(name string) (*Workload, error) {
	i := slices.Index(Names(), name)
	if i < 0 {
		return nil, fmt.Errorf("there is no scene %q; choose from %s", name, strings.Join(Names(), ", "))
	}
	r, period := recipes()[i], s.windows
	if r.moves {
		period = longestPeriod
	}
	w := s.loop(r, period)
	if r.finish != nil {
		if err := r.finish(w); err != nil {
			return nil, fmt.Errorf("scene %s: %w", name, err)
		}
	}
	return w, nil
}

func (s *Set) loop(r recipe, period int) *Workload {
	w := &Workload{Period: period, renews: r.renews}
	for n := range period {
		f := &scene.Frame{Size: s.size, Layers: []scene.Layer{s.window(back, n)}}
		for _, layer := range r.layers {
			f.Layers = append(f.Layers, layer(s, n))
		}
		w.frames = append(w.frames, f)
	}
	return w
}
