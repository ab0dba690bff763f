package glsl

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Struct returns a GLSL struct with the fields of R, which are 32-bit integers,
// and arrays and structs of them. A layout thus lives in Go alone.
func Struct[R any](name string) string { return declare(reflect.TypeFor[R](), name) }

func declare(t reflect.Type, name string) string {
	var fields []string
	for field := range t.Fields() {
		fields = append(fields, typeName(field.Type)+" "+field.Name+";")
	}
	return fmt.Sprintf("struct %s { %s };\n", name, strings.Join(fields, " "))
}

// Structs declares a struct and all that it holds, under their names in Go.
func Structs(t reflect.Type) string {
	var all []string
	var add func(reflect.Type)
	add = func(t reflect.Type) {
		if t.Kind() != reflect.Struct {
			return
		}
		for field := range t.Fields() {
			add(field.Type)
		}
		if text := declare(t, t.Name()); !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	add(t)
	return strings.Join(all, "")
}

// Reader returns a GLSL function that reads such a struct from the bytes of the
// Go one, which the program's recordQuad fetches sixteen at a time.
func Reader(t reflect.Type, name string) string {
	var quads []string
	for quad := range (t.Size() + 15) / 16 {
		quads = append(quads, fmt.Sprintf("q%[1]d = recordQuad(i + %[1]d)", quad))
	}
	return fmt.Sprintf("%[1]s read%[1]s(int i) { uvec4 %[2]s; return %[3]s; }\n", name, strings.Join(quads, ", "), construct(t, name, 0, inQuads))
}

func inQuads(offset uintptr) string { return fmt.Sprintf("q%d[%d]", offset/16, offset/4%4) }

// Zero returns the GLSL for such a struct with every field 0.
func Zero[R any](name string) string {
	return construct(reflect.TypeFor[R](), name, 0, func(uintptr) string { return "0" })
}

// Writer returns the GLSL function that undoes [Reader]'s, into an array named
// recordQuads. R is a whole number of quads, and holds no struct.
func Writer[R any](name string) string {
	var words []string
	for field := range reflect.TypeFor[R]().Fields() {
		if field.Type.Kind() != reflect.Array {
			words = append(words, "r."+field.Name)
			continue
		}
		for i := range field.Type.Len() {
			words = append(words, fmt.Sprintf("r.%s[%d]", field.Name, i))
		}
	}
	var body strings.Builder
	for quad := range len(words) / 4 {
		fmt.Fprintf(&body, "recordQuads[i + %d] = uvec4(%s); ", quad, strings.Join(words[4*quad:4*quad+4], ", "))
	}
	return fmt.Sprintf("void write%[1]s(int i, %[1]s r) { %[2]s}\n", name, &body)
}

// construct returns the expression for a value that starts at a byte of a record.
func construct(t reflect.Type, name string, offset uintptr, word func(offset uintptr) string) string {
	var parts []string
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			parts = append(parts, construct(field.Type, typeName(field.Type), offset+field.Offset, word))
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			parts = append(parts, construct(t.Elem(), typeName(t.Elem()), offset+i*t.Elem().Size(), word))
		}
	default:
		parts = []string{word(offset)}
	}
	return name + "(" + strings.Join(parts, ", ") + ")"
}

func typeName(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Struct:
		return t.Name()
	case t.Kind() == reflect.Array && t.Len() <= 4:
		return fmt.Sprintf("%cvec%d", typeName(t.Elem())[0], t.Len())
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("%s[%d]", typeName(t.Elem()), t.Len())
	}
	return map[reflect.Kind]string{reflect.Int32: "int", reflect.Uint32: "uint"}[t.Kind()]
}
