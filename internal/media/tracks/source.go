package tracks

import (
	"errors"
	"fmt"

	"example.com/glview/internal/media/table"
)

// A source is a table, and any geometry that goes with its rows.
type source struct {
	*table.Reader
	columns
	rows     int
	onMap    bool
	features []feature // one for each row; nil if the table has the positions
	remarks  []string  // for the note
}

var errNoColumns = errors.New(`no header names the columns x and y, or longitude and latitude; save the table as CSV with a first row such as "x,y"`)

func openTable(f File, opts Options) (source, error) {
	pixels, degrees := []table.Field{coordinateField("x"), coordinateField("y")}, []table.Field{longitudeField(), latitudeField()}
	headers, forPixels := [][]table.Field{pixels, degrees, {pairField()}}, 0
	if opts.OnMap {
		headers[0], headers[1], forPixels = degrees, pixels, 1
	}
	for i, required := range headers {
		t, err := table.Find(f.Name, f.Data, required...)
		if errors.Is(err, table.ErrNoHeader) {
			continue
		} else if err != nil {
			return source{}, err
		}
		src := source{Reader: t, rows: t.MostRows(), onMap: i != forPixels}
		switch {
		case src.rows > f.MostPoints:
		case src.onMap:
			src.findMapColumns()
		default:
			src.columns = findPixelColumns(t)
		}
		return src, nil
	}
	return source{}, fmt.Errorf("%s:1: %w", f.Name, errNoColumns)
}
