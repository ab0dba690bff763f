package scenedoc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/image/colornames"
)

// statedKind tells what a mapping describes from the names of its keys alone.
// Where they do not say, it may be any layer.
func statedKind(entries []*entry, kind kinds) kinds {
	if kind == wholeScene {
		return kind
	}
	for _, sign := range []word[kinds]{
		{"layers", groupLayer}, {"image", pictureLayer}, {"audio", audioLayer}, {"text", textLayer}, {"subtitles", textLayer},
		{"fog", fogLayer}, {"color", paneLayer},
	} {
		if hasKey(entries, sign.name) {
			return sign.meaning
		}
	}
	return anyLayer
}

func hasKey(entries []*entry, name string) bool {
	return slices.ContainsFunc(entries, func(e *entry) bool { return e.name == name })
}

// advise returns a better error than fault, if e has no place among its
// siblings and shows what its author was after.
func (e *entry) advise(fault error, table []key, siblings []*entry, kind kinds) error {
	kind = statedKind(siblings, kind)
	var all, suitable []string
	for _, k := range table {
		all = append(all, k.name)
		if k.on&kind != 0 && (k.needs == "" || hasKey(siblings, k.needs)) {
			suitable = append(suitable, k.name)
		}
	}
	if slices.Contains(suitable, e.name) {
		return fault
	}
	advice, isKnown := habitAdvice(e.name, kind), slices.Contains(all, e.name)
	switch at := slices.Index(siblings, e); {
	case isNull(e.value) && at > 0 && hasKey(siblings[:at], "text") && siblings[at-1].line == e.line:
		return e.document.errorAt(e.line, errors.New(`text: in braces, YAML ends it at a comma; put it in quotes, as in text: "Hello, world"`))
	case isKnown && advice != "":
		return e.errorf("this key does nothing here; %s", advice)
	case isKnown:
		return fault
	}
	return e.document.errorAt(e.line, fmt.Errorf("unknown key %q; %s", abbreviate(e.name), cmp.Or(advice, guessKey(e.name, all, suitable))))
}

func guessKey(name string, all, suitable []string) string {
	switch {
	case strings.Contains(name, ":"):
		return "put a space after the colon"
	case strings.Contains(name, "="):
		return "write a colon and a space in place of ="
	}
	if meant := nearest(name, all); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return "the keys here are " + strings.Join(suitable, ", ")
}

// valueAdvice points at what is wrong with a value that is nearly right, or is empty.
func valueAdvice[T any](t valueType[T], n *yaml.Node) string {
	fits := func(text string) bool {
		_, ok := t.parse(scalar(text))
		return ok
	}
	if bare := strings.TrimRight(n.Value, " ptx"); bare != n.Value && fits(bare) {
		return "leave out the unit: " + abbreviate(bare)
	}
	if dotted := strings.Replace(n.Value, ",", ".", 1); dotted != n.Value && fits(dotted) {
		return "write a decimal point: " + abbreviate(dotted)
	}
	words, _ := t.shape["enum"].([]string)
	if meant := nearest(n.Value, slices.Concat(words, colornames.Names)); meant != "" && fits(meant) {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return ""
}
