package shaders

import (
	"regexp"
	"slices"
	"strings"
)

// Standalone returns a file in reference, such as "key.frag", as a whole shader.
// After the file's opening comment come those functions, types and constants of
// library that it needs, and no others.
func Standalone(d Dialect, name, library string) string {
	return assemble(d, name, library+File("reference/bytes.glsl"))
}

func assemble(d Dialect, name, library string) string {
	opening, body, _ := strings.Cut(File("reference/"+name), "\n\n")
	start := string(d)
	if d == ES300 && strings.Contains(body, "sampler2D") {
		start += "precision highp sampler2D;\n" // the default need not tell 256 levels apart
	}
	parts := append([]string{start, opening + "\n"}, needed(declarations(library), body)...)
	return strings.Join(append(parts, body), "\n")
}

// A declaration is one function, prototype, struct or #define.
type declaration struct {
	comment, code string
	use           *regexp.Regexp // matches code that refers to it
}

// declarations splits GLSL that is laid out as the files in effects are.
func declarations(source string) []declaration {
	// A declaration is one line, or runs from an opening brace to one at the margin.
	pattern := regexp.MustCompile(`(?m)^((?://.*\n)*)((?:#define|\w+) (\w+\(?)(?:.*\{\n(?:.*\n)*?\};?|.*)\n)`)
	var all []declaration
	for _, m := range pattern.FindAllStringSubmatch(source, -1) {
		use := `\b` + regexp.QuoteMeta(m[3])
		if !strings.HasSuffix(use, "(") {
			use += `\b`
		}
		all = append(all, declaration{comment: m[1], code: m[2], use: regexp.MustCompile(use)})
	}
	return all
}

// needed returns, as paragraphs, the declarations that code leads to.
func needed(all []declaration, code string) []string {
	comments := regexp.MustCompile(`//.*`)
	code = comments.ReplaceAllString(code, "")
	var paragraphs []string
	// GLSL declares before use, so one walk backwards finds everything.
	for _, d := range slices.Backward(all) {
		if !d.use.MatchString(code) {
			continue
		}
		code += comments.ReplaceAllString(d.code, "")
		if len(paragraphs) > 0 && isBareLine(paragraphs[0]) && strings.Count(d.code, "\n") == 1 {
			paragraphs[0] = d.comment + d.code + paragraphs[0]
		} else {
			paragraphs = slices.Insert(paragraphs, 0, d.comment+d.code)
		}
	}
	return paragraphs
}

// isBareLine reports whether a paragraph starts with a one-line declaration that
// has no comment, and so reads best under the line before it.
func isBareLine(paragraph string) bool {
	line, _, _ := strings.Cut(paragraph, "\n")
	return !strings.HasPrefix(line, "//") && !strings.HasSuffix(line, "{")
}
