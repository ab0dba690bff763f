// Command gen writes the AVX2, AVX-512 and NEON kernels. Each kernel is described
// once, against the small vector language of vector.go, and emitted for all three.
package main

//go:generate go run -tags purego .

import (
	"log"

	_ "example.com/glview/internal/core/prepare" // defines the passes
)

// A recipe sets up what a kernel's loop needs and returns the loop's body.
type recipe func(*asm) (body func())

// kernels are named as in kernel.Set.
var kernels = []struct {
	name   string
	shape  shape
	recipe recipe
}{
	{"FogTexels", oneRow, fogTexels},
	{"Straighten", oneRow, straighten},
	{"Tinted", oneRow, tinted},
	{"Nearest", oneRow, nearest},
	{"Cover", oneRow, cover},
	{"Linear", oneRow, linear},
	{"Scaled", oneRow, scaled},
	{"Over", oneRow, combine(over)},
	{"Mix256", oneRow, combine(mix256)},
	{"Copy", manyRows, copyRows},
	{"Stencil", manyRows, stencil},
	{"StencilInPlace", manyRows, stencilInPlace},
	{"Scatter", oneRow, scatter},
	{"AndOr", manyRows, logic((*asm).or)},
	{"AndXor", manyRows, logic((*asm).xor)},
	{"Dissolve", manyRows, dissolve},
	{"Alpha", manyRows, alpha},
	{"FadedAlpha", manyRows, fadedAlpha},
	{"Dissolve256", manyRows, dissolve256},
	{"Alpha256", manyRows, alpha256},
	{"Fog", manyRows, fog},
	{"AddLight", manyRows, addLight},
	{"EraseOpaque", manyRows, eraseOpaque},
	{"ToLuma", oneRow, toLuma},
	{"ToChroma", oneRow, toChroma},
	{"Classify", oneRow, classify},
	{"Fence", noPixels, fence},
}

// passRecipes holds the passes that have assembly, by name.
var passRecipes = map[string]recipe{}

// forPass gives a pass its recipe, whose loop has a lane for each word of the result.
//
//nolint:unparam // a call needs a result to stand outside a function
func forPass(name string, r recipe) recipe {
	passRecipes[name] = r
	return r
}

func main() {
	if err := writeBlendConstants(); err != nil {
		log.Fatal(err)
	}
	for _, set := range []isa{avx2, avx512, armv8, armv82} {
		if err := write(set); err != nil {
			log.Fatalf("%s: %v", set.name, err)
		}
	}
	for _, set := range []isa{avx2, armv8} {
		if err := writeJPEG(set); err != nil {
			log.Fatalf("JPEG in %s: %v", set.name, err)
		}
	}
}
