package subtitles

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

var (
	// timing matches what editors write, as in "0:01:02,5 --> 00:01:04.250 line:0".
	timing = lazy(`^((?:\d{1,3}:)?\d\d?:\d\d?)(?:[,.](\d{1,3})\d*)?\s*-->\s*((?:\d{1,3}:)?\d\d?:\d\d?)(?:[,.](\d{1,3})\d*)?(?:\s|$)`)

	// markup matches the tags of both formats, and the codes in braces that SRT has from ASS.
	markup = lazy(`(?i)<rt>.*?</rt>|</?(?:[biusvc]|em|strong|span|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:]+\.\d+>|\{\\[^{}]*\}`)

	lineBreak = lazy(`(?i:<br ?/?>)|\\N`)
	digits    = lazy(`^\d+$`)
	timeStart = lazy(`^[-\d]\S*:\S*\s*-+>`)
)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// guard begins each line of words, so that the library takes none for a NOTE or a STYLE.
const guard = "|"

// maxLineBytes is far more than can be read in a cue, and less than the library can take.
const maxLineBytes = 10_000

// tidy returns a file in the strict form that the library reads well, and the
// number of each line that has times. As files come, the library would lose the
// space between two tags and the words after a "<", and refuse regions.
func tidy(content string, isWebVTT bool) (tidied string, timingLines []int, err error) {
	var out strings.Builder
	if isWebVTT {
		out.WriteString("WEBVTT\n")
	}
	lines := strings.Split(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(content), "\n")
	inCue := false
	for i, line := range lines {
		isBlank := line == ""
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) // files get joined
		switch t := timing().FindStringSubmatch(line); {
		case t != nil:
			fmt.Fprintf(&out, "\n%d\n%s.%s --> %s.%s\n", i+1, t[1], thousandths(t[2]), t[3], thousandths(t[4]))
			timingLines, inCue = append(timingLines, i+1), true
		case timeStart().MatchString(line):
			return "", nil, fmt.Errorf("line %d: these times cannot be read; write them as 00:01:02,500 --> 00:01:04,000", i+1)
		case isBlank && isWebVTT: // comments and names may follow, where SRT has only more words
			inCue = false
		case !inCue || line == "" || digits().MatchString(line) && numbersCue(lines, i):
		case len(line) > maxLineBytes:
			return "", nil, fmt.Errorf("line %d is over the limit of %d bytes; break it", i+1, maxLineBytes)
		default:
			for _, part := range lineBreak().Split(markup().ReplaceAllString(line, ""), -1) {
				out.WriteString(guard + escapes().Replace(part) + "\n")
			}
		}
	}
	return out.String(), timingLines, nil
}

// numbersCue reports whether a line stands where a cue's number does: just above
// its times or, in a file that is double-spaced, by itself two lines above.
func numbersCue(lines []string, i int) bool {
	hasTimes := func(j int) bool { return j < len(lines) && strings.Contains(lines[j], "-->") }
	return hasTimes(i+1) || hasTimes(i+2) && strings.TrimSpace(lines[i-1]+lines[i+1]) == ""
}

var escapes = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("&lt;", "&#60;", "&amp;", "&#38;", "<", "&#60;", ">", "&#62;")
})

func thousandths(fraction string) string { return (fraction + "000")[:3] }
