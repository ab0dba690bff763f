package reference

import (
	"fmt"
	"strings"
)

// A Recipe gives an effect by fixed functions, drawn straight onto an opaque
// target. The manual and the page print its lines, and the tests run them.
type Recipe struct {
	Case   string // if it is for only part of the effect
	Values Values // the controls that it fixes
	Quad   string // if it is drawn on a quad, the uniform that holds the rectangle
	Passes []Pass
	Levels uint8 // how far it is from the reference on Mesa's llvmpipe
}

// A Pass is one draw of a [Recipe].
type Pass struct {
	State []string // calls in C
	Main  []string // statements in GLSL, with the Float form's uniforms
}

// Claim says what the recipe is for, and how near it comes.
func (r Recipe) Claim() string {
	subject := "It"
	if r.Case != "" {
		subject = r.Case + ", it"
	}
	if r.Levels == 0 {
		return subject + " gives the reference's bytes."
	}
	levels := "one level"
	if r.Levels > 1 {
		levels = fmt.Sprintf("%d levels", r.Levels)
	}
	return subject + " is within " + levels + " of the reference on Mesa's llvmpipe. Each GPU rounds in its own way."
}

// Function returns the shader's main.
func (p Pass) Function() string {
	return "void main() {\n    " + strings.Join(p.Main, "\n    ") + "\n}\n"
}

const enableBlend = "glEnable(GL_BLEND);"

// over returns the pass that blends a colour with straight alpha.
func over(main ...string) []Pass {
	return []Pass{{
		State: []string{enableBlend, "glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);"},
		Main:  main,
	}}
}
