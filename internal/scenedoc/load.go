// Package scenedoc turns what users write into a [timeline.Scene]: scene
// files, demos, lone pictures, inline layers, and CSV tables of instances.
//
// [Open] makes a YAML tree of every input, whatever its kind. [Stack.Build]
// reads the trees by the table of keys, decodes the files that they name, and
// puts the scene together. The manual's page on scenes lists the keys.
package scenedoc

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/glview/internal/media/live"
	"example.com/glview/timeline"
)

// Options adjust how inputs are read. The zero value is ready to use.
type Options struct {
	Demos     fs.FS       // holds NAME.yaml for each demo, and the files that it names
	Size      image.Point // unless zero, replaces the size of the canvas
	FPS       float64     // unless zero, replaces the scene's `fps`
	Key       string      // unless empty, the value of `key` for inputs that are pictures
	Tolerance int         // the value of `tolerance` beside Key
	Flags     bool        // the options were set by flags, which errors then name

	Vars map[string]string // replace the values under `vars`

	// Live, if set, lets a layer show standard input, a pipe or a camera as it comes.
	Live *live.Inputs

	// Admit, if set, is told how many bytes the pictures and the canvas will
	// take before any is decoded. It may wait until there is room.
	Admit func(bytes int) error
}

// Load stacks inputs from bottom to top. Each is a scene file (.yaml, .yml or
// .json), a demo's name, a picture, a video, or a layer in braces.
func Load(inputs []string, opts Options) (*timeline.Scene, error) {
	stack, err := Open(inputs, opts)
	if err != nil {
		return nil, err
	}
	return stack.Build()
}

// A Stack is a list of inputs that have been parsed but not yet interpreted.
type Stack struct {
	opts      Options
	documents []*document
	read      func() ([]part, error) // interprets the documents, once
	ids       map[seat]LayerID       // set by the first draft of it
}

// Open parses inputs, which are as for [Load]. It reads no pictures.
func Open(inputs []string, opts Options) (*Stack, error) {
	s, err := open(inputs, opts)
	if err != nil {
		return nil, err
	}
	return s, checkVars(s)
}

func open(inputs []string, opts Options) (*Stack, error) {
	if len(inputs) == 0 {
		return nil, errors.New("there is nothing to draw: name a scene file, a picture or a demo")
	}
	if _, err := ParseFPS(fmt.Sprint(opts.FPS)); err != nil && opts.FPS != 0 {
		return nil, fmt.Errorf("%s: %w", opts.name("FPS"), err)
	}
	s := newStack(opts, nil)
	for _, input := range inputs {
		d, err := openInput(input, opts)
		if err != nil {
			return nil, err
		}
		s.documents = append(s.documents, d)
	}
	return s, s.checkKey()
}

func newStack(opts Options, documents []*document) *Stack {
	s := &Stack{opts: opts, documents: documents}
	s.read = sync.OnceValues(s.readParts)
	return s
}

// Admitted returns a stack of the same trees, with another [Options.Admit].
func (s *Stack) Admitted(admit func(bytes int) error) *Stack {
	admitted := *s
	admitted.opts.Admit = admit
	return &admitted
}

// checkKey refuses a key or a tolerance that would apply to nothing.
func (s *Stack) checkKey() error {
	keyed := strings.TrimSpace(s.opts.Key) != ""
	switch {
	case !keyed && s.opts.Tolerance != 0:
		return fmt.Errorf("%s does nothing without %s; add that, or remove this", s.opts.name("Tolerance"), s.opts.name("Key"))
	case keyed && !slices.ContainsFunc(s.documents, (*document).isLonePicture):
		return s.documents[0].errorAt(0, fmt.Errorf("%s applies only to inputs that are pictures; in a scene or an inline layer, give the image a `key`", s.opts.name("Key")))
	}
	return nil
}

// readParts returns the parts before the first that fails.
func (s *Stack) readParts() (parts []part, err error) {
	for _, d := range s.documents {
		if d, err = s.filled(d); err != nil {
			return parts, err
		}
		p, err := d.read()
		if err != nil {
			return parts, err
		}
		parts = append(parts, p)
	}
	return parts, nil
}

// Files returns the sorted paths of the scene files on disk, and of the files
// that they name, whether or not those exist. It opens none.
func (s *Stack) Files() []string {
	var files []file
	parts, _ := s.read() // Build reports what is wrong
	for _, r := range newContents(parts).requests {
		numbered, _ := r.file.numbered(s.opts.Demos)
		if files = append(files, numbered...); numbered == nil {
			files = append(files, r.file)
		}
	}
	for _, name := range otherFiles(parts) {
		files = append(files, fileOf(name))
	}
	for _, d := range s.documents {
		files = append(files, d.file)
	}
	var paths []string
	for _, f := range files {
		if f.path != "" && !f.inDemos {
			paths = append(paths, f.path)
		}
	}
	slices.Sort(paths)
	return withoutLive(slices.Compact(paths))
}

// ParseFPS reads a frame rate as the `fps` key takes it.
func ParseFPS(text string) (float64, error) {
	rate := rateType()
	fps, ok := rate.parse(scalar(text))
	if !ok {
		return 0, errors.New("give " + rate.expects)
	}
	return fps, nil
}

// Name returns an input's file name without its ending, or "inline" for a
// layer in braces.
func Name(input string) string {
	if isInline(input) {
		return "inline"
	}
	base := filepath.Base(input)
	return strings.TrimSuffix(base, filepath.Ext(base))
}
