package scenedoc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An Export is a scene file that is ready to be written.
type Export struct {
	Text   []byte
	Beside map[string][]byte // a demo's files, by the unused paths that Text has for them
}

// Export returns the draft as one scene file that is to be at target.
func (d *Draft) Export(target string) (*Export, error) {
	if !IsScene(target) {
		return nil, fmt.Errorf("%s is not a name for a scene; end it with .yaml or .json", target)
	}
	out, folder := &Export{Beside: map[string][]byte{}}, filepath.Dir(target)
	s, err := d.renamed(folder, func(r *request) (string, error) { return d.copyBeside(folder, r, out) })
	if err != nil {
		return nil, err
	}
	first := d.stack.documents[0]
	if len(d.stack.documents) > 1 || first.file == (file{}) {
		first = &document{root: d.merged()}
	}
	out.Text, err = first.write(s.settle(d.stack.withOptions(first.root)), endsIn(target, ".json"))
	return out, err
}

// withOptions returns a scene's tree with the size and rate that replace its own.
func (s *Stack) withOptions(root *yaml.Node) *yaml.Node {
	if s.opts.Size != (image.Point{}) {
		root = withKey(root, "size", pointNode(vecOf(s.opts.Size)))
	}
	if s.opts.FPS != 0 {
		root = withKey(root, "fps", s.fpsEntry().value)
	}
	return root
}

func (s *Stack) fpsEntry() *entry {
	return &entry{document: &document{}, name: "fps", value: plain(strconv.FormatFloat(s.opts.FPS, 'f', -1, 64))}
}

// renamed returns a settler that names the draft's files from a scene in folder.
func (d *Draft) renamed(folder string, nameOfDemoFile func(*request) (string, error)) (settler, error) {
	s := settler{map[*yaml.Node]string{}, map[string]*yaml.Node{}}
	parts, _ := d.stack.read() // it has been built
	for _, name := range slices.AppendSeq(otherFiles(parts), maps.Keys(d.built.byKey)) {
		written, err := relativePath(folder, name, fileOf(name))
		if r := d.built.byKey[name]; r != nil && r.file.inDemos {
			written, err = nameOfDemoFile(r)
		}
		if err != nil {
			return s, err
		}
		s.rename(name, written)
	}
	return s, nil
}

func (s settler) rename(name *setting[string], path string) {
	if path != name.value {
		s.values[name.entry.asWritten()] = path
	}
}

// merged returns the tree of one scene that shows all the inputs.
func (d *Draft) merged() *yaml.Node {
	root := collection(yaml.MappingNode, 0, plain("size"), pointNode(vecOf(d.scene.Size)))
	if vars := d.stack.varsNode(); vars != nil {
		root.Content = append(root.Content, plain("vars"), vars)
	}
	parts, _ := d.stack.read() // it has been built
	var fps, duration setting[float64]
	for _, p := range parts {
		if fps = cmp.Or(fps, p.fps); p.duration.value > duration.value {
			duration = p.duration
		}
	}
	if d.stack.opts.FPS != 0 {
		fps.entry = d.stack.fpsEntry()
	}
	for _, e := range []*entry{parts[0].background.entry, mapOf(parts).entry, fps.entry, duration.entry} {
		if e != nil {
			root.Content = append(root.Content, plain(e.name), e.asWritten())
		}
	}
	layers := collection(yaml.SequenceNode, 0)
	for i, at := range d.sites {
		if at.parent >= 0 {
			continue
		}
		c, _ := d.change(i) // the layer exists
		if at.item == backdrop {
			c.mapping = collection(yaml.MappingNode, 0, plain("color"), at.settings.color.entry.asWritten())
		}
		layers.Content = append(layers.Content, c.mapping)
	}
	root.Content = append(root.Content, plain("layers"), layers)
	return root
}

// write returns the text of a tree that was made from d's. It changes as little
// of d's text as it can, and lays the tree out afresh only if that fails.
func (d *document) write(root *yaml.Node, asJSON bool) ([]byte, error) {
	wasJSON := json.Valid(bytes.TrimPrefix(d.text, []byte(byteOrderMark)))
	if d.written != nil && (wasJSON || !asJSON || strings.EqualFold(filepath.Ext(d.file.path), ".json")) {
		text := patch(d.text, d.written, root, wasJSON)
		if check := new(document); check.parse(text) == nil && sameTree(check.root, root) {
			return text, nil
		}
	}
	if !asJSON {
		return []byte(strings.Join(blockLines(root, func(*yaml.Node) []string { return nil }), "\n") + "\n"), nil
	}
	var text bytes.Buffer
	err := json.Indent(&text, []byte(flowText(expanded(root), true)+"\n"), "", "  ")
	return text.Bytes(), err
}
