package bench

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/glview/internal/check/workload"
)

// A Selection is a part of the standard set: each of its scenes at each of its
// sizes. With neither, it is a tour that takes about a minute.
type Selection struct {
	Scenes []string      // names, patterns such as sprites-*, or all; none is all
	Sizes  []image.Point // none is 1080p
	Seed   int
}

// The tour times most scenes at the usual size, and one at every size.
const (
	usualWidth, usualHeight = 1920, 1080
	sceneAtEverySize        = "stack"
)

// slowScenes take seconds a frame on a small machine, so the tour passes them by.
func slowScenes() []string {
	return []string{"soft-sprites-1m", "turning-sprites-100k", "turning-sprites-1m"}
}

// softwareScenes are all that the tour gives to software OpenGL.
func softwareScenes() []string {
	return []string{"key", "alpha", "moving-fog", "stack", "layers-16", "sprites-10k", "soft-sprites-10k"}
}

func (s Selection) isTour() bool { return len(s.Scenes) == 0 && len(s.Sizes) == 0 }

// LeftOut says in words what the tour does not time.
func (s Selection) LeftOut(software bool) []string {
	if !s.isTour() {
		return nil
	}
	notes := []string{strings.Join(slowScenes(), ", "), "sizes other than 1080p, except for " + sceneAtEverySize}
	if software {
		notes = append(notes, "on software OpenGL, sizes over 1080p",
			"on software OpenGL, all but "+strings.Join(softwareScenes(), ", "))
	}
	return notes
}

// Check reports what is wrong with the selection.
func (s Selection) Check() error {
	for _, size := range s.sizes() {
		if _, err := workload.NewSet(size, s.Seed); err != nil {
			return err
		}
	}
	_, err := matchScenes(s.Scenes)
	return err
}

// Jobs returns the selected jobs. Each round has a seed of its own.
func (s Selection) Jobs(round int) Jobs {
	return func(yield func(*Job, error) bool) {
		names, unmatched := matchScenes(s.Scenes)
		for _, size := range s.sizes() {
			set, err := workload.NewSet(size, s.Seed+round)
			if err = cmp.Or(unmatched, err); err != nil {
				yield(nil, err)
				return
			}
			for _, name := range names {
				if s.takes(name, size) && !yield(s.job(set, name, size)) {
					return
				}
			}
		}
	}
}

func (s Selection) sizes() []image.Point {
	wanted := s.Sizes
	if s.isTour() {
		wanted = StandardSizes()
	} else if len(wanted) == 0 {
		wanted = []image.Point{{usualWidth, usualHeight}}
	}
	var sizes []image.Point
	for _, size := range wanted {
		if !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func (s Selection) takes(name string, size image.Point) bool {
	return !s.isTour() || name == sceneAtEverySize || size.X == usualWidth && !slices.Contains(slowScenes(), name)
}

func (s Selection) job(set *workload.Set, name string, size image.Point) (*Job, error) {
	w, err := set.New(name)
	if err != nil {
		return nil, err
	}
	return &Job{
		name: name, size: size, frame: w.Frame, period: w.Period, bytes: w.Bytes,
		heavy: s.isTour() && (size.X > usualWidth || !slices.Contains(softwareScenes(), name)),
	}, nil
}

// matchScenes returns the scenes that the patterns name, each once.
func matchScenes(patterns []string) (names []string, err error) {
	if len(patterns) == 0 {
		return workload.Names(), nil
	}
	for _, typed := range patterns {
		pattern, found := strings.ToLower(strings.TrimSpace(typed)), false
		for _, name := range workload.Names() {
			if matches, _ := path.Match(pattern, name); matches || pattern == "all" { // a bad pattern matches nothing
				found = true
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("there is no standard scene %q; 'glview bench --list' names them", typed)
		}
	}
	return names, nil
}

// StandardSizes returns the standard canvases that have one of these names, in
// any letter case, or with no names all of them.
func StandardSizes(names ...string) (sizes []image.Point) {
	for _, size := range workload.Sizes() {
		named := func(name string) bool { return strings.EqualFold(name, size.Name) || strings.EqualFold(name, "all") }
		if len(names) == 0 || slices.ContainsFunc(names, named) {
			sizes = append(sizes, size.Point)
		}
	}
	return sizes
}

// List writes the names of the standard scenes and sizes.
func List(w io.Writer) {
	fmt.Fprintf(w, "Scenes:\n  %s\nSizes:\n", strings.Join(workload.Names(), "\n  "))
	for _, size := range workload.Sizes() {
		fmt.Fprintf(w, "  %-8s %d×%d\n", size.Name, size.X, size.Y)
	}
}
