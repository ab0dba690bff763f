package bench

import (
	"fmt"
	"image"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/glview/internal/check/workload"
)

// A Selection is a part of the standard set: each of its scenes at each of its sizes.
type Selection struct {
	Scenes []string      // names, patterns such as sprites-*, or all; none is all
	Sizes  []image.Point // none is 1080p
	Seed   int
}

func usualSize() image.Point { return image.Pt(1920, 1080) }

// IsEmpty reports whether nothing has been chosen.
func (s Selection) IsEmpty() bool { return len(s.Scenes) == 0 && len(s.Sizes) == 0 }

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
		names, err := matchScenes(s.Scenes)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, size := range s.sizes() {
			for job, err := range standardJobs(names, size, s.Seed+round, func(string) bool { return false }) {
				if !yield(job, err) {
					return
				}
			}
		}
	}
}

func (s Selection) sizes() (sizes []image.Point) {
	if len(s.Sizes) == 0 {
		return []image.Point{usualSize()}
	}
	for _, size := range s.Sizes {
		if !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func standardJobs(names []string, size image.Point, seed int, isHeavy func(name string) bool) Jobs {
	return func(yield func(*Job, error) bool) {
		set, err := workload.NewSet(size, seed)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, name := range names {
			w, err := set.New(name)
			if err != nil {
				yield(nil, err)
				return
			}
			job := &Job{name: name, size: size, frame: w.Frame, period: w.Period, firstFrames: w.Period, traffic: w.Traffic(), heavy: isHeavy(name)}
			if !yield(job, nil) {
				return
			}
		}
	}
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
	fmt.Fprintf(w, "The score's scenes, which --score times together:\n  %s\n", strings.Join(workload.ScoreNames(), ", "))
}
