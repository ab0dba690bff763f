package videoenc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/shlex"
)

// Args are options for ffmpeg.
type Args []string

// ParseArgs splits output options at spaces, minding quotes. No shell sees them.
func ParseArgs(text string) (Args, error) {
	words, err := shlex.Split(text)
	if err != nil {
		return nil, fmt.Errorf("a quote or backslash is left open: %w", err)
	}
	return words, Args(words).Check()
}

// Check refuses a stray word, which ffmpeg would take as a second file to write over.
func (a Args) Check() error {
	wantsValue := false
	for i, word := range a {
		switch {
		case wantsValue:
			wantsValue = false
		case word == "-i" && i+1 < len(a):
			return fmt.Errorf("these are options for the output, and cannot add an input; put %s in the scene", a[i+1])
		case len(word) < 2 || word[0] != '-':
			return fmt.Errorf("%q follows no option; give only options, such as \"-c:v libx265 -crf 24\", and not the name of the output", word)
		default:
			wantsValue = !slices.Contains(strings.Fields(switches), word) && !strings.HasPrefix(word, "-no")
		}
	}
	if wantsValue {
		return fmt.Errorf("%s needs a value", a[len(a)-1])
	}
	return nil
}

// switches are the options that take no value, besides those that start with -no.
const switches = "-an -vn -sn -dn -y -n -shortest -bitexact -hide_banner -stats -xerror -copyts -start_at_zero -autoscale -report -benchmark"

// value returns the last value given under any of an option's names, or "".
func (a Args) value(names ...string) string {
	for i := len(a) - 2; i >= 0; i-- {
		if slices.Contains(names, a[i]) {
			return a[i+1]
		}
	}
	return ""
}
