// Package glsl writes the parts of a shader that come from Go: constants, and
// the layouts of records.
package glsl

import (
	"fmt"
	"strings"
)

// Define returns a #define line.
func Define(name string, value any) string { return fmt.Sprintf("#define %s %v\n", name, value) }

// esPreamble asks for 32 bits everywhere. Arm's GPUs give 16 where they may.
const esPreamble = `#version 310 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp uimage2D;
`

// ForES returns a desktop shader as GLSL ES 3.10, which differs in its first line
// alone as long as the rest keeps to what both languages have.
func ForES(source string) string {
	version, rest, _ := strings.Cut(source, "\n")
	if strings.HasSuffix(version, " es") {
		return source
	}
	return esPreamble + rest
}
