package scenedoc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/glview/internal/media/table"
)

// Limits on a table of variables.
const (
	maxRows       = 100_000
	maxTableBytes = 256 << 20
)

// RowField stands for a row's number, from 1, unless a column has that name.
const RowField = "row"

// A Row is one line of a table of variables.
type Row struct {
	Place  string            // the file and the line
	Values map[string]string // for [Stack.With]
	Fields map[string]string // the cells that were asked for, none of them blank
}

// ReadRows reads a CSV file whose columns set the stack's variables. Fields
// names the columns that the output's name is made of. The note, unless it is
// empty, points out a column that may have been meant for a variable.
func (s *Stack) ReadRows(path string, fields []string) (rows []Row, note string, err error) {
	variables, err := s.Variables()
	if err != nil {
		return nil, "", err
	}
	t, err := s.openRows(path, variables, fields)
	if err != nil {
		return nil, "", err
	}
	values, cells := t.find(variables), t.find(fields)
	s.checkColumns(t, variables, fields, values)
	for t.Next() {
		if len(rows) == maxRows {
			t.Refuse("the table is over the limit of %d rows; split it", maxRows)
		}
		row := Row{Place: fmt.Sprintf("%s:%d", path, t.Line()), Values: t.cells(values), Fields: t.cells(cells)}
		if _, isColumn := cells[RowField]; !isColumn {
			row.Fields[RowField] = strconv.Itoa(len(rows) + 1)
		}
		for _, name := range fields {
			if row.Fields[name] == "" {
				t.Refuse("%s is blank, but the output is named after it; fill it in, or use {%s}", name, RowField)
			}
		}
		rows = append(rows, row)
	}
	if t.Err() == nil && rows == nil {
		t.RefuseHeader("there are no rows below the header")
	}
	return rows, s.noteOnColumns(t, variables, values, cells), t.Err()
}

// A rowTable is a table of variables.
type rowTable struct {
	*table.Reader
	path string
}

// openRows takes for the header the first line that has any name of use.
func (s *Stack) openRows(path string, variables, fields []string) (rowTable, error) {
	data, err := file{path: path}.read(nil, maxTableBytes)
	if err != nil {
		return rowTable{}, err
	}
	if strings.HasPrefix(string(data[:min(len(data), 4)]), "PK\x03\x04") {
		return rowTable{}, fmt.Errorf("%s: this is a workbook; save the sheet as CSV UTF-8", path)
	}
	wanted := slices.Concat(variables, fields)
	t, err := table.Open(path, data, table.Named(wanted...))
	if err != nil && len(variables) == 0 {
		return rowTable{}, fmt.Errorf("%s: the scene has no variables for the table to set; declare them at its top, as in vars: {name: Ada}", path)
	} else if err != nil {
		return rowTable{}, fmt.Errorf("%s:1: no header names a variable; save the table as CSV with a first row such as %q", path, strings.Join(variables, ","))
	}
	t.IsText = true
	return rowTable{t, path}, nil
}

// find returns the columns of those names that have one.
func (t rowTable) find(names []string) map[string]table.Column {
	found := map[string]table.Column{}
	for _, name := range names {
		if c := t.Column(table.Named(name)); c >= 0 {
			found[name] = c
		}
	}
	return found
}

func (t rowTable) cells(columns map[string]table.Column) map[string]string {
	cells := make(map[string]string, len(columns))
	for name, c := range columns {
		if cells[name] = t.Text(c); !utf8.ValidString(cells[name]) {
			t.Refuse("this row is not in UTF-8; save the table as CSV UTF-8")
		}
	}
	return cells
}

// headings returns the names of the columns, but for those in use.
func (t rowTable) headings(inUse ...table.Column) (names []string) {
	for _, name := range t.Headings(inUse...) {
		names = append(names, abbreviate(name))
	}
	return names
}

func (s *Stack) checkColumns(t rowTable, variables, fields []string, values map[string]table.Column) {
	for _, name := range fields {
		if name != RowField && t.Column(table.Named(name)) < 0 {
			t.RefuseHeader("there is no column for {%s} in the output; %s", name, suggest(name, "columns", t.headings()))
		}
	}
	for _, name := range variables {
		_, isSet := s.opts.Vars[name]
		if _, inTable := values[name]; isSet && inTable {
			t.RefuseHeader("%s is set both by this column and by %s; remove one", name, s.opts.name("Vars"))
		}
	}
	if undeclared := s.undeclaredIn(t); len(values) == 0 && undeclared != "" {
		t.RefuseHeader("%s", undeclared)
	}
	if len(values) == 0 && len(variables) > 0 {
		t.RefuseHeader("no column sets a variable; name one of them %s", strings.Join(variables, " or "))
	}
}

// undeclaredIn describes a column that a scene file uses without declaring it, if there is one.
func (s *Stack) undeclaredIn(t rowTable) string {
	for _, d := range s.documents {
		declared, _ := d.declared() // Variables has reported any error
		for _, name := range d.references() {
			if _, ok := declared[name]; !ok && !d.isInline() && t.Column(table.Named(name)) >= 0 {
				return fmt.Sprintf("${%s} stays as it is written in %s; to fill it from this table, add %[1]s to `vars`", name, d.name)
			}
		}
	}
	return ""
}

func (s *Stack) noteOnColumns(t rowTable, variables []string, values, cells map[string]table.Column) string {
	unset := slices.DeleteFunc(slices.Clone(variables), func(name string) bool {
		_, isSet := s.opts.Vars[name]
		_, inTable := values[name]
		return isSet || inTable
	})
	unused := t.headings(slices.AppendSeq(slices.Collect(maps.Values(values)), maps.Values(cells))...)
	var mismatch string
	if len(unset) > 0 && len(unused) > 0 {
		mismatch = fmt.Sprintf("no column sets %s, and nothing uses the column %s", strings.Join(unset, " or "), strings.Join(unused, " or "))
	}
	if note := cmp.Or(s.undeclaredIn(t), mismatch); note != "" {
		return t.path + ": " + note
	}
	return ""
}
