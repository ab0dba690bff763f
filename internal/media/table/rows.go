package table

import "io"

// records are where a reader's rows come from.
type records interface {
	Read() ([]string, error)
	FieldPos(field int) (line, column int)
}

// A Row is the cells of something that a file of another format has on some line.
type Row struct {
	Line  int
	Cells []string
}

// Of returns a reader of rows that are not CSV. It skips none of them.
func Of(name string, header []string, rows []Row) *Reader {
	r := &Reader{name: name, header: headingsOf(header), restart: func() records { return &rowList{rows: rows} }}
	r.records = r.restart()
	return r
}

type rowList struct {
	rows []Row
	read int
}

func (l *rowList) Read() ([]string, error) {
	if l.read == len(l.rows) {
		return nil, io.EOF
	}
	l.read++
	return l.rows[l.read-1].Cells, nil
}

func (l *rowList) FieldPos(int) (line, column int) { return l.rows[l.read-1].Line, 0 }

// Again returns a second reader, which is above the first row.
func (r *Reader) Again() *Reader {
	again := *r
	again.records, again.row = r.restart(), nil
	return &again
}

// Repeats reports whether two rows have the same text in a column. It does not
// move the reader.
func (r *Reader) Repeats(c Column) bool {
	seen := map[string]bool{}
	for ahead := r.Again(); c >= 0 && ahead.Next(); {
		if seen[ahead.Text(c)] {
			return true
		}
		seen[ahead.Text(c)] = true
	}
	return false
}

// Sample returns the cells of a column that are not blank, from up to so many rows.
// It does not move the reader.
func (r *Reader) Sample(c Column, rows int) (cells []string) {
	for ahead := r.Again(); c >= 0 && rows > 0 && ahead.Next(); rows-- {
		if text := ahead.Text(c); text != "" {
			cells = append(cells, text)
		}
	}
	return cells
}
