package bench

import (
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
)

// writeCSV writes a row for each result, under the names that JSON uses.
func (r *Report) writeCSV(w io.Writer) error {
	var header []string
	for field := range reflect.TypeFor[result]().Fields() {
		header = append(header, field.Tag.Get("json"))
	}
	rows := [][]string{append(header, "host")}
	for _, row := range r.Results {
		var cells []string
		for _, value := range reflect.ValueOf(row).Fields() {
			cells = append(cells, cell(value.Interface()))
		}
		rows = append(rows, append(cells, cell(r.Host.Name)))
	}
	return csv.NewWriter(w).WriteAll(rows)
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
