package bench

import (
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// writeCSV writes a row for each result, under the names that JSON uses.
func (r *Report) writeCSV(w io.Writer) error {
	fields := filter(reflect.VisibleFields(reflect.TypeFor[result]()), func(f reflect.StructField) bool { return !f.Anonymous })
	var header []string
	for _, field := range fields {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		header = append(header, name)
	}
	hostColumn := slices.Index(header, "software") + 1 // later columns never move it
	rows := [][]string{append(slices.Insert(header, hostColumn, "host"), "score")}
	for _, row := range r.Results {
		var cells []string
		for _, field := range fields {
			text := ""
			if v := reflect.ValueOf(row).FieldByIndex(field.Index); !v.IsZero() || !strings.HasSuffix(field.Tag.Get("json"), ",omitzero") {
				text = cell(v.Interface())
			}
			cells = append(cells, text)
		}
		rows = append(rows, append(slices.Insert(cells, hostColumn, cell(r.Host.Name)), r.scoreCell(row)))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// scoreCell is the score of what drew a row, or nothing.
func (r *Report) scoreCell(row result) string {
	for _, s := range r.Score {
		if s.drew(row) && s.Points != nil {
			return s.String()
		}
	}
	return ""
}

func cell(value any) string {
	switch v := value.(type) {
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		// A spreadsheet would run these as formulas. The apostrophe marks text.
		if strings.IndexAny(strings.TrimSpace(v), "=+-@") == 0 {
			return "'" + v
		}
	}
	return fmt.Sprint(value)
}
