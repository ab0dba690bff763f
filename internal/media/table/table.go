// Package table reads CSV as spreadsheets save it, a row at a time, with
// columns found by name.
package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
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
	separator  rune
	body       func() *bufio.Reader // nil unless the table is CSV
	restart    func() records
	records    records
	row        []string
	totalsLine int // of the latest row, if it is labelled as totals
	marks      decimalMarks
	err        error
}

// Refuse ends the walk with an error about the current row.
func (r *Reader) Refuse(format string, args ...any) { r.fail(r.errorf(format, args...)) }

// Next moves to the next row that is not empty, a comment or the header again, and
// reports whether there is one.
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
		case r.body == nil:
			return true
		case isBlank(r.row), r.isComment(), r.repeatsHeader():
		case len(r.row) > len(r.header) && !isBlank(r.row[len(r.header):]):
			r.fail(r.errorf("this row has %d cells but the header has %d; put quotes round a value that holds %q",
				len(r.row), len(r.header), r.separator))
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

// repeatsHeader is for files that were joined, each with its header and any byte order mark.
func (r *Reader) repeatsHeader() bool {
	if r.IsText || len(r.row) != len(r.header) {
		return false
	}
	isSame := func(cell string, h heading) bool { return strings.TrimSpace(cell) == h.cell }
	return slices.EqualFunc(r.row[1:], r.header[1:], isSame) && isSame(strings.TrimLeft(r.row[0], "\ufeff#"), r.header[0])
}

func (r *Reader) hasGaps() bool {
	return len(r.row) < len(r.header) || slices.Contains(r.row[:len(r.header)], "")
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func isTotal(label string) bool {
	if label == "" || label[0] <= '9' {
		return false
	}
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

// RefuseLine ends the walk with an error about some line.
func (r *Reader) RefuseLine(line int, format string, args ...any) {
	r.fail(r.errorAt(line, format, args...))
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
	return fmt.Errorf("%s:%d: %s", r.name, max(line, 1), fmt.Sprintf(format, args...))
}

func (r *Reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}
