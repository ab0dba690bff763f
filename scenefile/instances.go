package scenefile

import (
	"fmt"

	"example.com/glview/scene"
	"example.com/glview/scenefile/internal/table"
)

// readInstances reads up to limit placements from a CSV file. The result is
// never nil, since a table with no rows is to draw nothing.
func readInstances(name string, data []byte, limit int) ([]scene.Placement, error) {
	t, err := table.Open(name, data, "x", "y")
	if err != nil {
		return nil, err
	}
	rows := t.MostRows()
	if rows > limit {
		return nil, fmt.Errorf("%s: its %d rows are over the limit of %d; use fewer", name, rows, limit)
	}
	x, y := t.Column("x"), t.Column("y")
	placements := make([]scene.Placement, 0, rows)
	for t.Next() {
		placements = append(placements, scene.Placement{
			At: scene.Pt(t.Number(x, -maxCoordinate, maxCoordinate), t.Number(y, -maxCoordinate, maxCoordinate)),
		})
	}
	return placements, t.Err()
}
