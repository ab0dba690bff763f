package scenedoc

import (
	"bytes"
	"slices"

	"example.com/glview/timeline"
)

// A Draft is a built scene that remembers its trees and its decoded files. It
// never changes: an edit gives a new Draft, which shares all that it can.
type Draft struct {
	stack *Stack
	built *builder
	scene *timeline.Scene
	sites []site // one for each of [timeline.Scene.All]

	unbuilt bool // see Together: only the stack is up to date
}

// Draft builds the scene. Files that are as they were for earlier, which may be
// nil, are not decoded again.
func (s *Stack) Draft(earlier *Draft) (*Draft, error) { return s.draft(earlier, true) }

func (s *Stack) draft(earlier *Draft, recheck bool) (*Draft, error) {
	d, kept := &Draft{stack: s, built: &builder{editing: true}}, &decodeCache{recheck: recheck}
	if earlier != nil {
		d.built.clips.Earlier, kept.requests = &earlier.built.clips, earlier.built.byUse
	}
	if earlier != nil && !recheck {
		d.built.sounds = earlier.built.sounds
	}
	var err error
	if d.scene, err = d.built.build(s, kept); err != nil {
		return nil, err
	}
	d.built.clips.Earlier = nil // or each draft would keep all those before it
	parts, err := s.read()
	d.listSites(parts)
	if s.ids == nil && earlier != nil {
		s.ids = earlier.stack.ids
	}
	s.ids = d.identify(s.ids)
	return d, err
}

// Scene returns what the draft shows.
func (d *Draft) Scene() *timeline.Scene { return d.scene }

// Stack returns the draft's trees, with its edits.
func (d *Draft) Stack() *Stack { return d.stack }

// Restore builds other trees from the files as d decoded them.
func (d *Draft) Restore(s *Stack) (*Draft, error) { return s.draft(d, false) }

// SameText reports whether two stacks were read from the same text.
func (s *Stack) SameText(other *Stack) bool {
	return slices.EqualFunc(s.documents, other.documents, func(a, b *document) bool { return bytes.Equal(a.text, b.text) })
}

// Source returns the path and the text of the stack's only input, if that is a
// scene file on disk.
func (s *Stack) Source() (path string, text []byte) {
	if d := s.documents[0]; len(s.documents) == 1 && !d.file.inDemos && d.file.path != "" {
		return d.file.path, d.text
	}
	return "", nil
}

// Patterns returns the paths of numbered files, as in walk_%02d.png, and all
// others that the stack names on disk.
func (s *Stack) Patterns() []string {
	var paths []string
	parts, _ := s.read() // Build reports what is wrong
	for _, r := range newContents(parts).requests {
		if !r.file.inDemos {
			paths = append(paths, r.file.path)
		}
	}
	for _, name := range otherFiles(parts) {
		paths = append(paths, fileOf(name).path)
	}
	return withoutLive(paths)
}
