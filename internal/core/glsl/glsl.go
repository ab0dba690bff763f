// Package glsl writes the parts of a shader that come from Go: constants, and
// the layouts of records.
package glsl

import "fmt"

// Define returns a #define line.
func Define(name string, value any) string { return fmt.Sprintf("#define %s %v\n", name, value) }
