package shaders

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A Form is a way of writing an effect.
type Form uint8

// The forms.
const (
	Exact Form = iota // in integers, from the renderer's own functions
	Float             // short, as a game would write it
)

// Names returns the effects that [Fragment] knows, in alphabetical order.
func Names() []string {
	paths, _ := fs.Glob(files, "reference/*.frag") // the pattern is well formed
	names := make([]string, len(paths))
	for i, p := range paths {
		names[i], _, _ = strings.Cut(path.Base(p), ".")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Fragment returns an effect, named in any letter case, as a fragment shader
// that stands alone. Its comments explain its uniforms. Draw three vertices
// with it and [Vertex], blending off, to an RGBA8 target. The effect "key" is a
// sprite, which [Quad] places.
func Fragment(name string, d Dialect, f Form) (string, error) {
	effect := strings.ToLower(name)
	if names := Names(); !slices.Contains(names, effect) {
		return "", fmt.Errorf("there is no shader %q; choose from %s", name, strings.Join(names, ", "))
	}
	file := effect + ".frag"
	if f == Float {
		file = effect + ".float.frag"
	}
	return assemble(d, file, library(effect, f)), nil
}

// Vertex returns a vertex shader that covers the target with a [Fragment].
func Vertex(d Dialect) string { return Standalone(d, "cover.vert", "") }

// Quad returns a vertex shader that puts a [Fragment] in a rectangle. Draw a
// triangle strip of four vertices with it.
func Quad(d Dialect) string { return Standalone(d, "quad.vert", "") }
