package main

import (
	"bytes"
	"fmt"
	"go/format"
	"os"
	"reflect"
	"slices"
	"strings"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/texture"
)

// An entry is a kernel's function, its place in kernel.Set, and the type of its arguments.
type entry struct{ name, field, argument string }

// write makes package kernel's assembly for a set, and the Go that declares it.
func write(set isa) error {
	file := set.newFile()
	entries := describe(file)
	names, err := file.save("..")
	if err != nil {
		return err
	}
	source, err := declare(set, slices.DeleteFunc(entries, func(e entry) bool { return !slices.Contains(names, e.name) }))
	if err != nil {
		return err
	}
	return os.WriteFile(set.path("..", ".go"), source, 0o644)
}

// describe runs every recipe.
func describe(file asm) (entries []entry) {
	emit := func(field, name string, p *texture.Pass, s shape, r recipe) {
		a, e := file, entry{strings.ToLower(name[:1]) + name[1:] + file.name, field, "Block"}
		if p != nil {
			a.pass, e.argument = p, "texture.Args"
		}
		a.kernel(e.name, s, r)
		entries = append(entries, e)
	}
	for _, k := range kernels {
		emit(k.name, k.name, nil, k.shape, k.recipe)
	}
	for i, mode := range pixel.BlendModes {
		if blend := blends[mode.Name]; blend != nil {
			emit(fmt.Sprintf("Blends[%d]", i), mode.Identifier()+"Blend", nil, manyRows, blended(blend))
		}
	}
	emitted := map[string]bool{}
	for _, p := range texture.Passes() {
		if r := passRecipes[p.Name]; r != nil && !emitted[p.Name] {
			emitted[p.Name] = true
			emit(fmt.Sprintf("Passes[%q]", p.Name), p.Name+"Pass", p, oneRow, r)
		}
	}
	return entries
}

func declare(set isa, entries []entry) ([]byte, error) {
	base := "portable"
	if set.dots {
		base = "set" + armv8.name
	}
	source := bytes.NewBufferString(header)
	fmt.Fprintf(source, "package kernel\n\nimport %q\n\n", reflect.TypeFor[texture.Args]().PkgPath())
	fmt.Fprintf(source, "func set%s() Set {\ns := %s()\ns.Name = %q\n", set.name, base, set.title)
	for _, e := range entries {
		fmt.Fprintf(source, "s.%s = %s\n", e.field, e.name)
	}
	source.WriteString("return s\n}\n")
	for _, e := range entries {
		fmt.Fprintf(source, "\n//go:noescape\nfunc %s(b *%s)\n", e.name, e.argument)
	}
	return format.Source(source.Bytes())
}
