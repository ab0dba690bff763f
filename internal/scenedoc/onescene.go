package scenedoc

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// Blank is an input that has no layers yet.
const Blank = "{size: [1280, 720], layers: []}"

// WholeScene stands for the scene itself, where the number of a layer is asked for.
const WholeScene = -1

// asOneScene returns a draft of the same layers that is written as one scene, so
// that they are in one list.
func (d *Draft) asOneScene() (*Draft, error) {
	if first := d.stack.documents[0]; len(d.stack.documents) == 1 && first.describesScene() {
		return d, nil
	}
	one := &document{added: map[string]file{}}
	s, err := d.renamed(".", func(r *request) (string, error) {
		name := path.Join("demos:", r.name.file.path)
		one.added[name] = r.name.file
		return name, nil
	})
	if err != nil {
		return nil, err
	}
	for _, other := range d.stack.documents {
		maps.Copy(one.added, other.added)
	}
	one.root = s.settle(d.merged())
	return d.Restore(newStack(d.stack.opts, []*document{one}))
}

// withRoot builds another tree for a draft that is one scene. With no ids, layers
// keep those of their seats.
func (d *Draft) withRoot(root *yaml.Node, ids map[seat]LayerID) (*Draft, error) {
	edited := *d.stack.documents[0]
	edited.root = root
	s := newStack(d.stack.opts, []*document{&edited})
	s.ids = ids
	return d.Restore(s)
}

// withSceneKey is [withKey] that puts a new key above the layers, where people write them.
func withSceneKey(root *yaml.Node, name string, value *yaml.Node) *yaml.Node {
	layers := keyIndex(root, "layers")
	if layers < 0 || keyIndex(root, name) >= 0 {
		return withKey(root, name, value)
	}
	c := copyOf(root)
	c.Content = slices.Insert(c.Content, layers, plain(name), value)
	return c
}

// A Path is a value that names a file on disk, from the working directory.
type Path string

// withFile returns a document that knows a file by the name that is returned. That
// is absolute, and is made relative to wherever the scene is saved.
func (d *document) withFile(p Path) (*document, string, error) {
	name, err := filepath.Abs(string(p))
	if err != nil {
		return nil, "", err
	}
	if !utf8.ValidString(name) {
		return nil, "", errors.New("a scene cannot name this file, as its path is not in UTF-8; rename it")
	}
	if vars := d.entryOf(d.root, "vars"); vars != nil {
		for _, written := range reference().FindAllString(name, -1) {
			if d.entryOf(vars.value, nameIn(written)) != nil {
				return nil, "", fmt.Errorf("this scene cannot name %s, as %s is one of its variables; rename the file", p, written)
			}
		}
	}
	c := *d
	c.added = map[string]file{name: {path: name}}
	maps.Copy(c.added, d.added)
	return &c, name, nil
}

// fileOf returns the file that a key names.
func fileOf(name *setting[string]) file {
	d := name.entry.document
	if f, ok := d.added[name.value]; ok {
		return f
	}
	return d.file.sibling(name.value)
}
