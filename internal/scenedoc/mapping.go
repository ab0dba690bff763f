package scenedoc

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A part is what one input adds to the scene.
type part struct {
	*settings
	layers  []*settings
	isScene bool // and not a lone picture or layer
}

// read interprets the tree by the table of keys.
func (d *document) read() (part, error) {
	r := &mappingReader{document: d}
	r.table = r.current.keys()
	if !d.describesScene() {
		layer, err := r.readLayer(d.root, 0)
		return part{settings: &settings{}, layers: []*settings{layer}}, err
	}
	whole, err := r.read(d.root, wholeScene)
	if err != nil {
		return part{}, err
	}
	layers, err := r.readList(whole, 0)
	return part{whole, layers, true}, err
}

// describesScene is false for a lone picture, and for an inline layer. A key
// that only a layer takes makes an inline list of layers a group.
func (d *document) describesScene() bool {
	if d.file != (file{}) {
		return true
	}
	if keyIndex(d.root, "layers") < 0 && keyIndex(d.root, "background") < 0 {
		return false
	}
	takenBy := map[string]kinds{}
	for _, k := range new(settings).keys() {
		takenBy[k.name] |= k.on
	}
	for name, on := range takenBy {
		if on&wholeScene == 0 && keyIndex(d.root, name) >= 0 {
			return false
		}
	}
	return true
}

// A mappingReader reads one mapping after another with the same table.
type mappingReader struct {
	document *document
	table    []key // bound to current
	current  settings
	layers   int // read so far
}

// read reads a wholeScene or anyLayer.
func (r *mappingReader) read(n *yaml.Node, kind kinds) (*settings, error) {
	entries, err := r.document.entries(n)
	if err != nil {
		return nil, err
	}
	r.current = settings{}
	rows := make([]*key, len(entries))
	for i, e := range entries {
		if rows[i], err = e.lookUp(r.table, kind); err == nil {
			err = rows[i].value.fill(e)
		}
		if err != nil {
			return nil, e.advise(err, r.table, entries, kind)
		}
	}
	if kind == anyLayer {
		if kind = r.current.layerKind(); kind == 0 {
			return nil, r.document.errorAt(n.Line, errors.New("this layer shows nothing; give it an image, text, a color, a fog, audio or layers, or join it to the layer before"))
		}
	}
	for i, e := range entries {
		if err := e.checkEffect(rows[i], kind, entries); err != nil {
			return nil, e.advise(err, r.table, entries, kind)
		}
	}
	return new(r.current), nil
}

// lookUp finds e's row, which must suit at least one of the given kinds.
func (e *entry) lookUp(table []key, kind kinds) (*key, error) {
	if i := slices.IndexFunc(table, func(k key) bool { return k.name == e.name && k.on&kind != 0 }); i >= 0 {
		return &table[i], nil
	}
	switch known := slices.ContainsFunc(table, func(k key) bool { return k.name == e.name }); {
	case known && kind == wholeScene:
		return nil, e.errorf("this key belongs to a layer; put it in an item under `layers:`")
	case known:
		return nil, e.errorf("this key belongs to the scene, not to a layer; move it to the top level")
	}
	return nil, e.errorf("there is no such key")
}

// checkEffect refuses a key that would be ignored where it stands.
func (e *entry) checkEffect(row *key, kind kinds, siblings []*entry) error {
	switch {
	case row.on&kind == 0 && kind&fogLayer != 0 && row.on&groupLayer != 0:
		return e.errorf("this key does nothing on %s, as it sets %s; remove it, or put the fog in a group that has it", kind, row.help)
	case row.on&kind == 0:
		return e.errorf("this key does nothing on %s, as it sets %s; remove it", kind, row.help)
	case row.needs != "" && !hasKey(siblings, row.needs):
		return e.errorf("this key does nothing without `%s`; add that, or remove this", row.needs)
	case row.notWith != "" && hasKey(siblings, row.notWith):
		return e.errorf("this key does nothing beside `%s`; remove one of them", row.notWith)
	}
	return nil
}

// entries lists a mapping's own keys, then those it merges in and does not
// override.
func (d *document) entries(mapping *yaml.Node) ([]*entry, error) {
	n := resolve(mapping)
	if n.Kind != yaml.MappingNode {
		return nil, d.errorAt(mapping.Line, fmt.Errorf("expected keys and values but found %s; a scene looks like `layers: [{image: picture.png}]`", describe(n)))
	}
	var entries []*entry
	var merges []*yaml.Node
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		e := &entry{d, pair[0].Line, keyName(resolve(pair[0]).Value), resolve(pair[1])}
		if first, seen := lines[e.name]; seen {
			return nil, e.errorf("this key is already on line %d; remove one, or start a new layer with `-`", first)
		}
		lines[e.name] = e.line
		switch {
		case e.name == "<<" && e.value.Kind == yaml.SequenceNode:
			merges = e.value.Content
		case e.name == "<<":
			merges = pair[1:]
		case e.name != "$schema" && !strings.HasPrefix(e.name, "x_"):
			entries = append(entries, e)
		}
	}
	for _, source := range merges {
		merged, err := d.entries(source)
		if err != nil {
			return nil, err
		}
		for _, e := range merged {
			if _, seen := lines[e.name]; !seen {
				lines[e.name] = e.line
				entries = append(entries, e)
			}
		}
	}
	return entries, nil
}

// keyName returns the table's spelling of a key.
func keyName(written string) string {
	name := strings.ReplaceAll(strings.ToLower(written), "colour", "color")
	if _, isNumber := parseNumber(name, math.Inf(-1), math.Inf(1)); isNumber { // a keyframe's time
		return name
	}
	return strings.ReplaceAll(name, "-", "_")
}
