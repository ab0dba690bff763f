package glsl

import (
	"fmt"
	"reflect"
	"strings"
)

// Struct returns a GLSL struct with the fields of R, which are 32-bit integers
// and arrays of them. A layout thus lives in Go alone.
func Struct[R any](name string) string {
	var fields []string
	for field := range reflect.TypeFor[R]().Fields() {
		kind, _ := glslType(field.Type)
		fields = append(fields, kind+" "+field.Name+";")
	}
	return fmt.Sprintf("struct %s { %s };\n", name, strings.Join(fields, " "))
}

// Reader returns a GLSL function that reads such a struct from R's bytes, which
// the program's recordQuad fetches sixteen at a time.
func Reader[R any](name string) string {
	var values, quads []string
	word := 0
	for field := range reflect.TypeFor[R]().Fields() {
		kind, count := glslType(field.Type)
		var words []string
		for ; len(words) < count; word++ {
			words = append(words, fmt.Sprintf("q%d[%d]", word/4, word%4))
			if word%4 == 0 {
				quads = append(quads, fmt.Sprintf("q%[1]d = recordQuad(i + %[1]d)", word/4))
			}
		}
		values = append(values, kind+"("+strings.Join(words, ", ")+")")
	}
	return fmt.Sprintf("%[1]s read%[1]s(int i) { uvec4 %[2]s; return %[1]s(%[3]s); }\n", name, strings.Join(quads, ", "), strings.Join(values, ", "))
}

func glslType(t reflect.Type) (name string, words int) {
	if t.Kind() == reflect.Array {
		element, _ := glslType(t.Elem())
		return fmt.Sprintf("%cvec%d", element[0], t.Len()), t.Len()
	}
	return map[reflect.Kind]string{reflect.Int32: "int", reflect.Uint32: "uint"}[t.Kind()], 1
}
