package scenedoc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A slip is a common mistake that YAML reports in words that help nobody. Its
// message may refer to the groups of its pattern.
type slip struct {
	pattern *regexp.Regexp
	message string
}

var slips = sync.OnceValue(func() (all []slip) {
	for _, s := range [][2]string{
		{`^(?:[^#]|\S#)*?(\w+)"?:\s+(#[[:xdigit:]]{3,8})\b`, `$1: YAML reads $2 as a comment; put it in quotes: $1: "$2"`},
		{`^[^"'#]*?: +[{[][^"'#]*?(\$\{[^{}]+\})|^[\s-]*[{[][^"'#]*?(\$\{[^{}]+\})`, `in braces or brackets, a value with $1$2 in it needs quotes round it: "$1$2"`},
		{`^[^#"']*\{[^#}]*\btext: +([^"'#{},]+ (#[^\s,}]+)[^,}]*)`, `text: YAML reads $2 as a comment; put it in quotes: text: "$1"`},
		{`^[\s-]*text: +([^"'#|>{\s][^"#,]*:(?: [^"#\r\n]*)?)\s*$`, `text: it holds a colon; put it in quotes: text: "$1"`},
		{`^[^#"']*\{[^#}]*\btext: +([^"'#{},]+: [^"#,}]*)`, `text: it holds a colon; put it in quotes: text: "$1"`},
		{`^[^#"']*\btext: +([#@%\x60]|\*\w+[^\w\s,}-])`, `text: YAML misreads words that start with $1; put them in quotes`},
		{`^[^#']*?(\w+)"?: +"(?:[^"\\]|\\.)*?\\(?:[^0abtnvfre\s"/\\N_LPxuU]|U[^0])`, `$1: between double quotes a \ starts an escape; use single quotes, or / in a file's name`},
		{`^ *\t\s*(?:- |\w+:)`, "this line is indented with a tab; use spaces"},
		{`^[^#"']*\x{a0}`, "this line has a no-break space; type an ordinary one in its place"},
		{`^\s*//`, "a comment cannot start with //; use #"},
		{"^```", "this line is a Markdown fence; remove it"},
	} {
		all = append(all, slip{regexp.MustCompile(s[0]), s[1]})
	}
	return all
})

// withYAMLEscapes rewrites the two escapes of JSON that the YAML parser refuses:
// \/, and a pair of surrogates, which is how programs write emoji.
func withYAMLEscapes(text []byte) []byte {
	if !bytes.ContainsRune(text, '\\') || !json.Valid(text) {
		return text
	}
	escape := regexp.MustCompile(`(?i)\\(?:[\\/]|ud[89ab]..\\ud[c-f]..)`)
	return escape.ReplaceAllFunc(text, func(written []byte) []byte {
		var meant string
		_ = json.Unmarshal(fmt.Appendf(nil, `"%s"`, written), &meant) // it is part of valid JSON
		return bytes.Trim(strconv.AppendQuoteToASCII(nil, meant), `"`)
	})
}

// syntaxError explains why the text did not parse.
func (d *document) syntaxError(cause error) error {
	if err := d.findSlip(1, math.MaxInt); err != nil {
		return err
	}
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(cause.Error())
	line, _ := strconv.Atoi(parts[1]) // 0 where the parser gives none
	return d.errorAt(line, fmt.Errorf("this is not a scene in YAML (%s); check the brackets, quotes and indentation", parts[2]))
}

// findSlip reports the first slip in a range of lines. Slips are made by hand,
// so it gives up on more text than anyone types.
func (d *document) findSlip(first, last int) error {
	line, budget := 0, 256<<10
	for text := range strings.Lines(string(d.text)) {
		if line++; line < first || line > last {
			continue
		}
		if budget -= len(text); budget < 0 {
			break
		}
		for _, slip := range slips() {
			if match := slip.pattern.FindStringSubmatchIndex(text); match != nil {
				return d.errorAt(line, fmt.Errorf("%s", slip.pattern.ExpandString(nil, slip.message, text, match)))
			}
		}
	}
	return nil
}
