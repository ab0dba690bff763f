// Package table reads CSV as spreadsheets save it, a row at a time, with
// columns found by name.
package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	separators     = ",;\t|"
	maxTitleLines  = 100
	maxHeaderBytes = 1 << 20
)

// A Reader walks the rows below a table's header. It keeps the first error,
// which ends the walk.
type Reader struct {
	// IsText says that cells are any words, so that #1 is no comment, and a
	// row called Total is like the others unless it has gaps.
	IsText bool

	name       string
	header     []heading
	headerLine int
	body       []byte
	records    *csv.Reader
	row        []string
	totalsLine int // of the latest row, if it is labelled as totals
	marks      decimalMarks
	err        error
}

// Open finds the header, which is the first line that has all the required
// fields. Errors start with name and a line.
func Open(name string, data []byte, required ...Field) (*Reader, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	r := &Reader{name: name, body: text}
	for line := range bytes.Lines(text) {
		r.body = r.body[len(line):]
		if r.headerLine++; r.headerLine > maxTitleLines+1 || len(line) > maxHeaderBytes {
			break
		}
		for _, separator := range separators {
			r.header, r.err = readHeader(line, separator), nil
			if !slices.ContainsFunc(required, func(f Field) bool { return r.Column(f) < 0 }) {
				r.records = newCSV(r.body, separator)
				return r, nil
			}
		}
	}
	var names []string
	for _, f := range required {
		names = append(names, f.Names[0])
	}
	return nil, fmt.Errorf("%s:1: no header names the columns %s; save the table as CSV with a first row such as %q",
		name, strings.Join(names, " and "), strings.Join(names, ","))
}

func newCSV(text []byte, separator rune) *csv.Reader {
	records := csv.NewReader(bytes.NewReader(text))
	records.Comma = separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = separator != '\t' // which would swallow empty cells
	records.ReuseRecord = true
	return records
}

// Refuse ends the walk with an error about the current row.
func (r *Reader) Refuse(format string, args ...any) { r.fail(r.errorf(format, args...)) }

// Repeats reports whether two rows have the same text in a column. It does not
// move the reader.
func (r *Reader) Repeats(c Column) bool {
	ahead := *r
	ahead.records = newCSV(r.body, r.records.Comma)
	seen := map[string]bool{}
	for c >= 0 && ahead.Next() {
		if seen[ahead.Text(c)] {
			return true
		}
		seen[ahead.Text(c)] = true
	}
	return false
}

// MostRows returns an upper bound on the number of rows that hold a number.
// It is far quicker than reading them.
func (r *Reader) MostRows() int {
	rows := 0
	for line := range bytes.Lines(r.body) {
		if slices.ContainsFunc(line, func(c byte) bool { return c >= '0' && c <= '9' }) {
			rows++
		}
	}
	return rows
}

// Next moves to the next row that is neither empty nor a comment, and reports
// whether there is one.
func (r *Reader) Next() bool {
	for r.err == nil {
		var err error
		r.row, err = r.records.Read()
		switch {
		case errors.Is(err, io.EOF):
			r.fail(r.checkMarks())
			if r.totalsLine > 0 {
				r.fail(r.errorAt(r.totalsLine, "the last row looks like totals; remove it, or give it another name"))
			}
			return false
		case err != nil:
			r.fail(r.quoteError(err))
		case isBlank(r.row), r.isComment():
		case len(r.row) > len(r.header) && !isBlank(r.row[len(r.header):]):
			r.fail(r.errorf("this row has %d cells but the header has %d; put quotes round a value that holds %q",
				len(r.row), len(r.header), r.records.Comma))
		default:
			if r.totalsLine = 0; isTotal(r.Text(0)) && (!r.IsText || r.hasGaps()) {
				r.totalsLine = r.Line()
			}
			return true
		}
	}
	return false
}

func (r *Reader) isComment() bool {
	mark := "#"
	if r.IsText {
		mark = "# "
	}
	isFence := strings.HasPrefix(r.row[0], "```")
	return (isFence || strings.HasPrefix(r.row[0], mark)) && isBlank(r.row[1:])
}

func (r *Reader) hasGaps() bool {
	return len(r.row) < len(r.header) || slices.Contains(r.row[:len(r.header)], "")
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func isTotal(label string) bool {
	switch strings.ToLower(strings.TrimSuffix(label, ":")) {
	case "total", "totals", "grand total", "sum":
		return true
	}
	return false
}

func (r *Reader) quoteError(err error) error {
	parseErr, ok := errors.AsType[*csv.ParseError](err)
	if !ok {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	return r.errorAt(r.headerLine+parseErr.StartLine, `a quote is out of place; put quotes round the whole cell, and write "" for one inside it`)
}

// Text returns a cell of the current row, which is empty if the row is short.
func (r *Reader) Text(c Column) string {
	if c < 0 || int(c) >= len(r.row) {
		return ""
	}
	return strings.TrimSpace(r.row[c])
}

// Err returns the first error met. Call it once Next has returned false.
func (r *Reader) Err() error { return r.err }

// errorf returns an error about the current row.
func (r *Reader) errorf(format string, args ...any) error {
	return r.errorAt(r.Line(), format, args...)
}

// Line returns the line on which the current row starts.
func (r *Reader) Line() int {
	line, _ := r.records.FieldPos(0)
	return r.headerLine + line
}

func (r *Reader) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", r.name, line, fmt.Sprintf(format, args...))
}

func (r *Reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}
