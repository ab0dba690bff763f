// Command gen writes the AVX2 and AVX-512 kernels. Each kernel is described
// once, against the small vector language of vector.go, and emitted for both.
package main

//go:generate go run -tags purego .

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

// A recipe sets up what a kernel's loop needs and returns the loop's body.
type recipe func(*asm) (body func())

// kernels are named as in kernel.Set.
var kernels = []struct {
	name   string
	shape  shape
	recipe recipe
}{
	{"Tint", oneRow, tint},
	{"Nearest", oneRow, nearest},
	{"Cover", oneRow, cover},
	{"Linear", oneRow, linear},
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
	{"Fog", manyRows, fog},
	{"FromYUV", oneRow, fromYUV},
	{"ScreenMeasure", oneRow, screenMeasure},
	{"ScreenCut", oneRow, screenCut},
	{"Shrink", oneRow, shrink},
	{"ToLuma", oneRow, toLuma},
	{"ToChroma", oneRow, toChroma},
	{"Weigh", oneRow, weigh},
	{"Classify", oneRow, classify},
	{"Fence", noPixels, fence},
}

func main() {
	for _, set := range []isa{avx2, avx512} {
		if err := write(set); err != nil {
			log.Fatalf("%s: %v", set.name, err)
		}
	}
}

func write(set isa) error {
	ctx := build.NewContext()
	ctx.ConstraintExpr("!purego")
	constants := map[string]mem{}
	var declarations, fields strings.Builder
	for _, k := range kernels {
		name := strings.ToLower(k.name[:1]) + k.name[1:] + set.name
		(&asm{Context: ctx, isa: set, constants: constants}).kernel(name, k.shape, k.recipe)
		fmt.Fprintf(&declarations, "\n//go:noescape\nfunc %s(b *Block)\n", name)
		fmt.Fprintf(&fields, "%s: %s,\n", k.name, name)
	}
	file, err := ctx.Result()
	if err != nil {
		return err
	}
	if err := pass.Compile.Execute(file); err != nil {
		return err
	}
	text, err := printer.NewGoAsm(printer.Config{Name: "gen"}).Print(file)
	if err != nil {
		return err
	}
	// avo would quietly use the upper registers, which AVX2 does not have.
	if upper := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`).Find(text); upper != nil && !set.masks {
		return fmt.Errorf("out of registers: %s", upper)
	}
	header, _, _ := bytes.Cut(text, []byte("#include"))
	source, err := format.Source(fmt.Appendf(nil, "%spackage kernel\n\nfunc set%s() Set {\nreturn Set{\nName: %q,\n%s}\n}\n%s",
		header, set.name, set.title, &fields, &declarations))
	if err != nil {
		return err
	}
	stem := "../" + strings.ToLower(set.name) + "_amd64"
	if err := os.WriteFile(stem+".s", text, 0o644); err != nil {
		return err
	}
	return os.WriteFile(stem+".go", source, 0o644)
}
