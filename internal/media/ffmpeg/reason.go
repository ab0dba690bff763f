package ffmpeg

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// An Error is a program's own account of why it failed.
type Error struct {
	Program Program
	Reason  string // one line
}

func (e *Error) Error() string { return string(e.Program) + " failed: " + e.Reason }

const (
	tailBytes   = 8 << 10
	reasonLines = 3 // The cause tends to come a line or two before the verdict.
)

// A tail keeps the end of a log, which for a damaged file can be endless.
type tail struct{ text []byte }

func (t *tail) Write(b []byte) (int, error) {
	t.text = append(t.text, b...)
	t.text = slices.Delete(t.text, 0, max(len(t.text)-tailBytes, 0))
	return len(b), nil
}

// lostOutput reports whether the end of a file could not be written, after which
// ffmpeg 5 exits with 0. Its -xerror would also make one damaged input packet fatal.
func (t *tail) lostOutput() bool { return bytes.Contains(t.text, []byte("Error writing trailer")) }

// reason joins the log's last lines, less the addresses that start them and the
// file names in args, which the caller can give as the user wrote them.
func (t *tail) reason(args []string, ifSilent string) string {
	text := regexp.MustCompile(`\[[^\]\n]* @ (0x)?[0-9a-fA-F]+\] `).ReplaceAllString(string(t.text), "")
	for _, arg := range args {
		if strings.HasPrefix(arg, fileProtocol) {
			text = strings.NewReplacer(" of "+arg, "", " "+arg+":", ":", arg+": ", "").Replace(text)
		}
	}
	// These say only that something failed, and would push out the line that says what.
	echo := regexp.MustCompile(`^(Last message repeated|Error opening output file|Task finished with error|Terminating thread)`)
	// These follow the cause, and are worth giving only if it is missing.
	effect := regexp.MustCompile(`^(Error (re)?initializing filters|Failed to inject frame|Error while processing the decoded data)`)
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.Trim(line, " \t\r\n.")
		if line != "" && !echo.MatchString(line) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if causes := slices.DeleteFunc(slices.Clone(lines), effect.MatchString); len(causes) > 0 {
		lines = causes
	}
	return cmp.Or(strings.Join(lines[max(len(lines)-reasonLines, 0):], "; "), ifSilent)
}

// Log returns the end of what the program complained of, which it may do and
// still succeed. Call it after Wait.
func (p *Process) Log() string { return string(p.log.text) }
