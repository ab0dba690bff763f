package layout

import (
	"go/ast"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// mayVary matches the packages whose floats never reach a pixel, and the
// examples, which are written as a user would write them.
var mayVary = regexp.MustCompile(`(^|/)(internal/check/bench|examples)(/|$)`)

// fusedLines compiles the packages for arm64 and returns the source lines that
// became a fused multiply-add, which rounds once where amd64 rounds twice.
func fusedLines(t *testing.T, pattern string) []string {
	t.Helper()
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S", pattern)
	build.Dir = root
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("GOARCH=arm64 go build %s: %v; run that to see why", pattern, err)
	}
	var lines []string
	for _, match := range regexp.MustCompile(`\((.+:\d+)\)\tFN?M(?:ADD|SUB)[SD]\t`).FindAllSubmatch(listing, -1) {
		lines = append(lines, string(match[1]))
	}
	return lines
}

func TestNoFusedMultiplyAdd(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it compiles the tree for arm64")
	}
	if lines := fusedLines(t, "./internal/check/layout/testdata/fused"); len(lines) != 1 {
		t.Fatalf("the search found %q in a package with one fused instruction", lines)
	}
	readTree(t) // so that a change to any source runs this test again
	for _, line := range fusedLines(t, "./...") {
		if !mayVary.MatchString(line) {
			t.Errorf("%s: arm64 fuses this multiply and add; use exact.Mul", line)
		}
	}
}

func TestNoMathThatVariesByProcessor(t *testing.T) {
	varies := regexp.MustCompile(`^(A?(?i:sin|cos|tan)h?|Atan2|Sincos|Cbrt|Erf.*|Exp.*|Gamma|Hypot|Log(|10|1p|2)|Pow)$`)
	packages := readTree(t)
	for pkg := range packages {
		if mayVary.MatchString(pkg) {
			delete(packages, pkg)
		}
	}
	for pkg, files := range packages {
		for _, file := range files {
			for node := range ast.Preorder(file) {
				selector, ok := node.(*ast.SelectorExpr)
				if !ok {
					continue
				}
				if from, ok := selector.X.(*ast.Ident); ok && from.Name == "math" && varies.MatchString(selector.Sel.Name) {
					t.Errorf("%s uses math.%s, whose last bit varies; use internal/base/exact", pkg, selector.Sel.Name)
				}
			}
		}
	}
}
