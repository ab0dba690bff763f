package scenedoc

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

var (
	reference    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{[^{}]+\}`) })
	variableName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ .-]*$`) })
)

func nameIn(reference string) string { return strings.TrimSpace(reference[2 : len(reference)-1]) }

// A variable is one entry under `vars`.
type variable struct {
	entry    *entry
	value    string // unless it is set
	required bool   // it was declared with no value
}

// declared returns the variables under the document's `vars`.
func (d *document) declared() (map[string]variable, error) {
	at := keyIndex(d.root, "vars")
	if d.root.Kind != yaml.MappingNode || at < 0 {
		return nil, nil
	}
	list := resolve(d.root.Content[at+1])
	if list.Kind != yaml.MappingNode && !isNull(list) {
		e := &entry{document: d, line: d.root.Content[at].Line, name: "vars"}
		return nil, e.errorf("cannot use %s; write names and values, as in vars: {name: Ada}", describe(list))
	}
	variables := map[string]variable{}
	for pair := range slices.Chunk(list.Content, 2) {
		name := resolve(pair[0]).Value
		e := &entry{document: d, line: pair[0].Line, name: "vars", value: resolve(pair[1])}
		if first, seen := variables[name]; seen {
			return nil, e.errorf("%s is already on line %d; remove one", name, first.entry.line)
		}
		var err error
		if variables[name], err = readVariable(name, e); err != nil {
			return nil, err
		}
	}
	return variables, nil
}

func readVariable(name string, e *entry) (variable, error) {
	v := variable{entry: e, value: e.value.Value}
	isNested := func(n *yaml.Node) bool { return resolve(n).Kind != yaml.ScalarNode }
	switch {
	case !variableName().MatchString(name):
		return v, e.errorf("cannot use %q as a name; write letters, digits and _, as in vars: {first_name: Ada}", abbreviate(name))
	case e.value.Kind == yaml.MappingNode || slices.ContainsFunc(e.value.Content, isNested):
		return v, e.errorf("%s cannot be %s; write some words, a number, a colour or a point", name, describe(e.value))
	case e.value.Kind == yaml.SequenceNode:
		v.value = strings.Join(items(e.value, ""), ", ")
	case isNull(e.value):
		v.value, v.required = "", true
		return v, e.document.findSlip(e.line, e.line)
	}
	return v, nil
}

// isInline reports whether the document is a layer in braces, or a scene in them.
func (d *document) isInline() bool { return d.text != nil && d.file == file{} }

// scope returns the variables that a document can use. A scene file has only
// its own. A layer in braces also has the other inputs', and whatever is set.
func (s *Stack) scope(d *document) (map[string]variable, error) {
	own, err := d.declared()
	if err != nil || !d.isInline() || !strings.Contains(string(d.text), "${") {
		return own, err
	}
	all := map[string]variable{}
	for name, value := range s.opts.Vars {
		all[name] = variable{value: value}
	}
	for _, other := range s.documents {
		theirs, _ := other.declared() // an error is reported in its turn
		maps.Copy(all, theirs)
	}
	maps.Copy(all, own)
	return all, nil
}

// Variables returns the sorted names that can be set: those under any `vars`,
// and those that layers in braces use.
func (s *Stack) Variables() ([]string, error) {
	var names []string
	for _, d := range s.documents {
		declared, err := d.declared()
		if err != nil {
			return nil, err
		}
		names = slices.AppendSeq(names, maps.Keys(declared))
		if d.isInline() {
			names = append(names, d.references()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// references returns the names that the text has in ${…}, declared or not.
func (d *document) references() (names []string) {
	for _, written := range reference().FindAll(d.text, -1) {
		names = append(names, nameIn(string(written)))
	}
	return names
}

// checkVars refuses a value that would set nothing in any of the stacks, which
// have the same options.
func checkVars(stacks ...*Stack) error {
	if len(stacks) == 0 || len(stacks[0].opts.Vars) == 0 {
		return nil
	}
	var names []string
	for _, s := range stacks {
		its, err := s.Variables()
		if err != nil {
			return err
		}
		names = append(names, its...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	opts := stacks[0].opts
	for _, name := range slices.Sorted(maps.Keys(opts.Vars)) {
		if slices.Contains(names, name) {
			continue
		}
		remedy := fmt.Sprintf("declare it at the top of the scene, as in vars: {%s: some words}", abbreviate(name))
		if len(names) > 0 && !slices.Contains(stacks[0].documents[0].references(), name) {
			remedy = suggest(name, "variables", names)
		}
		return fmt.Errorf("%s: there is no variable %q; %s", opts.name("Vars"), abbreviate(name), remedy)
	}
	return nil
}

// With returns a stack of the same trees, in which more variables are set.
func (s *Stack) With(values map[string]string) *Stack {
	opts := s.opts
	opts.Vars = map[string]string{}
	maps.Copy(opts.Vars, s.opts.Vars)
	maps.Copy(opts.Vars, values)
	return newStack(opts, s.documents)
}

// varsNode returns one `vars` for all the documents, or nil. It gives a value
// to each name that only a layer in braces uses.
func (s *Stack) varsNode() *yaml.Node {
	all := map[string]variable{}
	for _, d := range s.documents {
		its, _ := s.scope(d) // it has been built
		for name, v := range its {
			all[name] = cmp.Or(all[name], v)
		}
	}
	if len(all) == 0 {
		return nil
	}
	n := collection(yaml.MappingNode, 0)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		value := scalar(all[name].value)
		if e := all[name].entry; e != nil {
			value = expanded(e.value)
		}
		n.Content = append(n.Content, scalar(name), value)
	}
	return n
}
