package scenefile

import (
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
	x, y := t.Column("x"), t.Column("y")
	placements := make([]scene.Placement, 0, min(t.MostRows(), limit))
	for t.Next() {
		if len(placements) == limit {
			return nil, t.Errorf("the table is over the limit of %d rows; use fewer", limit)
		}
		placements = append(placements, scene.Placement{
			At: scene.Pt(t.Number(x, -maxCoordinate, maxCoordinate), t.Number(y, -maxCoordinate, maxCoordinate)),
		})
	}
	return placements, t.Err()
}
