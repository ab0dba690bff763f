// Package scenefile turns what users write into a [timeline.Scene]: scene
// files, pictures, videos, inline layers, and CSV tables of instances. The
// manual's page on scenes lists the keys.
package scenefile

import (
	"image"
	"io"
	"io/fs"
	"maps"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// Options adjust how inputs are read. The zero value is ready to use.
type Options struct {
	Demos     fs.FS       // holds NAME.yaml for each demo, and the files that it names
	Size      image.Point // unless zero, replaces the size of the canvas
	FPS       float64     // unless zero, replaces the scene's frame rate
	Key       string      // unless empty, the value of `key` for inputs that are pictures
	Tolerance int         // the value of `tolerance` beside Key

	// Vars gives values to the names under a scene's `vars`, and to those that
	// a layer in braces uses. Any other name is an error.
	Vars map[string]string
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
type Stack struct{ parsed *scenedoc.Stack }

// Open parses inputs, which are as for [Load]. It reads no pictures.
func Open(inputs []string, opts Options) (*Stack, error) {
	parsed, err := scenedoc.Open(inputs, scenedoc.Options{
		Demos: opts.Demos, Size: opts.Size, FPS: opts.FPS, Key: opts.Key, Tolerance: opts.Tolerance, Vars: maps.Clone(opts.Vars),
	})
	if err != nil {
		return nil, err
	}
	return &Stack{parsed}, nil
}

// Files returns the sorted paths of the scene files, and of the files that they
// name, whether or not those exist. It opens none.
func (s *Stack) Files() []string { return s.parsed.Files() }

// Build interprets the inputs and checks the files that they name.
func (s *Stack) Build() (*timeline.Scene, error) { return s.parsed.Build() }

// WriteSchema writes a JSON Schema for scene files.
func WriteSchema(w io.Writer) error { return scenedoc.WriteSchema(w) }
