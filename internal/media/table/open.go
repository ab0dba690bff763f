package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const (
	separators     = ",;\t|"
	maxTitleLines  = 100
	maxHeaderBytes = 1 << 20
)

// ErrNoHeader is the error of [Find] when no line will do.
var ErrNoHeader = errors.New("no header")

// Open finds the header, which is the first line that has all the required
// fields. Errors start with name and a line.
func Open(name string, data []byte, required ...Field) (*Reader, error) {
	r, err := Find(name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), required...)
	if !errors.Is(err, ErrNoHeader) {
		return r, err
	}
	var names []string
	for _, f := range required {
		names = append(names, f.Names[0])
	}
	return nil, fmt.Errorf("%s:1: no header names the columns %s; save the table as CSV with a first row such as %q",
		name, strings.Join(names, " and "), strings.Join(names, ","))
}

// Find is [Open] for a file that need not be in memory.
func Find(name string, file *io.SectionReader, required ...Field) (*Reader, error) {
	text := Text(file)
	lines, skip := bufio.NewReaderSize(text(), int(min(2*file.Size()+1, maxHeaderBytes))), 0
	for number := 1; number <= maxTitleLines+1; number++ {
		line, err := lines.ReadSlice('\n')
		if len(line) == 0 && errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
			break
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		skip += len(line)
		for _, separator := range separators {
			r := &Reader{name: name, header: readHeader(line, separator), headerLine: number, separator: separator}
			if !slices.ContainsFunc(required, func(f Field) bool { return r.Column(f) < 0 }) {
				r.readBody(text, skip, file.Size() >= aheadBytes)
				return r, nil
			}
		}
	}
	return nil, ErrNoHeader
}

// Text returns a function that starts to read a file as UTF-8, with a line feed after each line.
func Text(file *io.SectionReader) func() io.Reader {
	decoded := func() io.Reader {
		return transform.NewReader(bufio.NewReaderSize(io.NewSectionReader(file, 0, file.Size()), 64<<10), unicode.BOMOverride(transform.Nop))
	}
	if _, err := bufio.NewReader(io.LimitReader(decoded(), maxHeaderBytes)).ReadString('\n'); err == nil {
		return decoded
	}
	toLineFeed := func(c rune) rune {
		if c == '\r' {
			return '\n'
		}
		return c
	}
	return func() io.Reader { return transform.NewReader(decoded(), runes.Map(toLineFeed)) }
}

// readBody has the rows start so many bytes into the text.
func (r *Reader) readBody(text func() io.Reader, skip int, isLarge bool) {
	r.body = func() *bufio.Reader {
		body := bufio.NewReader(text())
		_, _ = body.Discard(skip) // these have been read once, and any error comes again
		return body
	}
	r.restart = func() records {
		if isLarge {
			return &readAhead{csv: newCSV(r.body(), r.separator)}
		}
		return newCSV(r.body(), r.separator)
	}
	r.records = r.restart()
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	records := csv.NewReader(text)
	records.Comma = separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = separator != '\t' // which would swallow empty cells
	records.ReuseRecord = true
	return records
}

// MostRows returns an upper bound on the number of rows that hold a number.
// It is far quicker than reading them.
func (r *Reader) MostRows() (rows int) {
	for body, counted := r.body(), false; ; {
		part, err := body.ReadSlice('\n')
		if !counted && slices.ContainsFunc(part, func(c byte) bool { return c >= '0' && c <= '9' }) {
			rows, counted = rows+1, true
		}
		if err == nil {
			counted = false
		} else if !errors.Is(err, bufio.ErrBufferFull) {
			return rows
		}
	}
}
