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
	name       string
	header     []string
	units      []string
	headerLine int
	body       []byte
	records    *csv.Reader
	row        []string
	totalsLine int // of the latest row, if it is labelled as totals
	marks      decimalMarks
	err        error
}

// A Column is the place of a name in the header.
type Column int

// Open finds the header, which is the first line that has all the required
// names. They are given in lower case. Errors start with name and a line.
func Open(name string, data []byte, required ...string) (*Reader, error) {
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
			r.header, r.units = columnNames(line, separator)
			if !slices.ContainsFunc(required, func(name string) bool { return !slices.Contains(r.header, name) }) {
				r.records = newCSV(r.body, separator)
				return r, nil
			}
		}
	}
	return nil, fmt.Errorf("%s:1: no header names the columns %s; save the table as CSV with a first row such as %q",
		name, strings.Join(required, " and "), strings.Join(required, ","))
}

func newCSV(text []byte, separator rune) *csv.Reader {
	records := csv.NewReader(bytes.NewReader(text))
	records.Comma = separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = separator != '\t' // which would swallow empty cells
	records.ReuseRecord = true
	return records
}

// columnNames reads line as a header. One that is not CSV has no names, and
// NumPy writes it after a #.
func columnNames(line []byte, separator rune) (names, units []string) {
	names, err := newCSV(bytes.TrimPrefix(line, []byte("#")), separator).Read()
	if err != nil {
		return nil, nil
	}
	for i, name := range names {
		name, unit, _ := strings.Cut(strings.ToLower(name), "(") // as in "x (px)"
		names[i], units = strings.TrimSpace(name), append(units, strings.Trim(unit, ") "))
	}
	return names, units
}

// Column returns the column of the first of these names that there is, or -1.
func (r *Reader) Column(names ...string) Column {
	for _, name := range names {
		if i := slices.Index(r.header, name); i >= 0 {
			if slices.Contains(r.header[i+1:], name) {
				r.fail(r.errorAt(r.headerLine, "two columns are called %s; rename one", name))
			}
			return Column(i)
		}
	}
	return -1
}

// Unit returns what the header has in brackets after a column's name.
func (r *Reader) Unit(c Column) string {
	if c < 0 {
		return ""
	}
	return r.units[c]
}

// Refuse ends the walk with an error about the current row.
func (r *Reader) Refuse(format string, args ...any) { r.fail(r.errorf(format, args...)) }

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
		case isBlank(r.row), strings.HasPrefix(r.row[0], "#") && isBlank(r.row[1:]):
		case len(r.row) > len(r.header) && !isBlank(r.row[len(r.header):]):
			r.fail(r.errorf("this row has %d cells but the header has %d; put quotes round a value that holds %q",
				len(r.row), len(r.header), r.records.Comma))
		default:
			if r.totalsLine = 0; isTotal(r.Text(0)) {
				r.totalsLine = r.line()
			}
			return true
		}
	}
	return false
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
	return r.errorAt(r.line(), format, args...)
}

func (r *Reader) line() int {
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
