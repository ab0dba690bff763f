package table

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// A Field is something that a table may have a column for.
type Field struct {
	Names []string // in lower case, the likeliest first; pos_x also finds "Pos X" and "posX"
	Units []string // that may follow a name as a word of its own, as in t_ms
}

// A Column is the place of a field in the header, or -1.
type Column int

// A heading is one cell of the header.
type heading struct {
	cell  string   // all of it
	text  string   // as written, without its unit
	words []string // of text, in lower case
	unit  string
}

// readHeader reads line as a header. One that is not CSV has no headings, and
// NumPy writes it after a #.
func readHeader(line []byte, separator rune) []heading {
	cells, err := newCSV(bytes.NewReader(bytes.TrimPrefix(line, []byte("#"))), separator).Read()
	if err != nil {
		return nil
	}
	return headingsOf(cells)
}

func headingsOf(cells []string) []heading {
	header := make([]heading, len(cells))
	for i, cell := range cells {
		text, unit := cell, ""
		if bracket := strings.IndexAny(text, "(["); bracket >= 0 { // as in "x (px)"
			text, unit = text[:bracket], strings.Trim(text[bracket+1:], ")] ")
		}
		header[i] = heading{cell: strings.TrimSpace(cell), text: strings.TrimSpace(text), words: words(text), unit: strings.ToLower(unit)}
	}
	return header
}

// words splits a name at spaces, punctuation, and the capitals of camel case.
func words(name string) []string {
	var spaced strings.Builder
	last := ' '
	for _, c := range name {
		if strings.ContainsRune("_-./", c) {
			c = ' '
		}
		if unicode.IsLower(last) && unicode.IsUpper(c) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(c))
		last = c
	}
	return strings.Fields(spaced.String())
}

func spells(words []string, name string) bool {
	return strings.Join(words, "") == strings.ReplaceAll(name, "_", "")
}

// Named returns the field of columns that have these names in any spelling: first_name finds "First Name" too.
func Named(names ...string) (f Field) {
	for _, name := range names {
		f.Names = append(f.Names, strings.Join(words(name), ""))
	}
	return f
}

// Column returns the column of the first of a field's names that there is. A
// bare name comes before one that ends in a unit.
func (r *Reader) Column(f Field) Column {
	for _, name := range f.Names {
		if c := r.only(func(h heading) bool { return spells(h.words, name) }); c >= 0 {
			if unit := strings.ToLower(r.header[c].text); r.header[c].unit == "" && slices.Contains(f.Units, unit) {
				r.header[c].unit = unit // the name is the unit, as in "ms"
			}
			return c
		}
	}
	for _, name := range f.Names {
		for _, unit := range f.Units {
			if c := r.only(func(h heading) bool { return h.endsIn(unit) && spells(h.words[:len(h.words)-1], name) }); c >= 0 {
				r.header[c].unit = unit
				return c
			}
		}
	}
	return -1
}

func (h heading) endsIn(word string) bool { return len(h.words) > 0 && h.words[len(h.words)-1] == word }

// only returns the column that matches, and refuses a table with two.
func (r *Reader) only(matches func(heading) bool) Column {
	first := slices.IndexFunc(r.header, matches)
	if first >= 0 {
		rest := r.header[first+1:]
		if second := slices.IndexFunc(rest, matches); second >= 0 {
			r.RefuseHeader("two columns are called %s; rename one", rest[second].text)
		}
	}
	return Column(first)
}

// Width returns the number of columns.
func (r *Reader) Width() int { return len(r.header) }

// Heading returns a column's name as it was written, without any brackets.
func (r *Reader) Heading(c Column) string { return r.header[c].text }

// Headings returns the names of the columns, but for some.
func (r *Reader) Headings(except ...Column) (names []string) {
	for c, h := range r.header {
		if h.text != "" && !slices.Contains(except, Column(c)) {
			names = append(names, h.text)
		}
	}
	return names
}

// Unit returns what the header has after a column's name, in lower case.
func (r *Reader) Unit(c Column) string {
	if c < 0 {
		return ""
	}
	return r.header[c].unit
}

// RefuseHeader ends the walk with an error about the header.
func (r *Reader) RefuseHeader(format string, args ...any) {
	r.fail(r.errorAt(r.headerLine, format, args...))
}
