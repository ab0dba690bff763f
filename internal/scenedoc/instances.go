package scenedoc

import (
	"fmt"
	"math"
	"unicode/utf8"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/scenedoc/internal/table"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// Limits on the labels in one table.
const (
	maxLabels     = 100_000
	maxLabelBytes = 1000
)

// columns is a set of the optional columns.
type columns uint8

const (
	rotateColumn columns = 1 << iota
	scaleColumn
	opacityColumn
	cellColumn
	labelColumn
	tintColumn
)

// A row is a waypoint, with defaults where its cells were blank.
type row struct {
	timeline.Waypoint
	filled    columns
	tintAlpha uint8
}

// waypoint has the tint's alpha in its opacity.
func (p row) waypoint() timeline.Waypoint {
	p.Opacity = exact.Mul(p.Opacity, float64(p.tintAlpha)/255)
	return p.Waypoint
}

type rowReader struct {
	*table.Reader
	tableColumns

	labels       []string
	labelNumbers map[string]uint32
}

// readInstances reads up to limit rows from a CSV file.
func readInstances(name string, data []byte, limit int) (*timeline.Instances, error) {
	t, err := table.Open(name, data, coordinateField("x"), coordinateField("y"))
	if err != nil {
		return nil, err
	}
	rows := t.MostRows()
	if rows > limit {
		return nil, fmt.Errorf("%s: its %d rows are over the limit of %d; use fewer", name, rows, limit)
	}
	r := &rowReader{Reader: t, tableColumns: findColumns(t), labelNumbers: map[string]uint32{}}
	if r.time >= 0 {
		return r.readRoutes(name)
	}
	points := make([]timeline.Waypoint, 0, rows)
	for t.Next() {
		points = append(points, r.row().waypoint())
	}
	return timeline.Standing(points, r.labels), t.Err()
}

func (r *rowReader) row() row {
	p := row{Waypoint: timeline.Waypoint{Scale: 1, Opacity: 1}, tintAlpha: 255}
	p.At = scene.Pt(r.Number(r.x, -maxCoordinate, maxCoordinate), r.Number(r.y, -maxCoordinate, maxCoordinate))
	filled := func(c table.Column, which columns) bool {
		if r.Text(c) != "" {
			p.filled |= which
		}
		return p.filled&which != 0
	}
	if filled(r.rotate, rotateColumn) {
		angle := r.Number(r.rotate, -maxDegrees, maxDegrees)
		if unit := r.Unit(r.rotate); unit == "rad" || unit == "radians" {
			angle = exact.Mul(angle, 180/math.Pi)
		}
		p.Rotate = scene.Deg(angle)
	}
	if filled(r.scale, scaleColumn) {
		p.Scale = r.Share(r.scale, -maxScale, maxScale)
	}
	if filled(r.opacity, opacityColumn) {
		p.Opacity = r.Share(r.opacity, 0, 1)
	}
	if filled(r.cell, cellColumn) {
		cell := r.Number(r.cell, 0, scene.MaxPixels)
		if p.Cell = uint32(cell); float64(p.Cell) != cell {
			r.Refuse("cell is %g; write a whole number", cell)
		}
	}
	if filled(r.tint, tintColumn) {
		tint, ok := parseColour(scalar(r.Text(r.tint)))
		if !ok {
			r.Refuse("tint is %q; write a colour, such as orange or #ff8000", abbreviate(r.Text(r.tint)))
		}
		p.Tint, p.tintAlpha = scene.TintOf(tint), tint.A
	}
	if filled(r.label, labelColumn) {
		p.Label = r.labelNumber(r.Text(r.label))
	}
	return p
}

func (r *rowReader) labelNumber(text string) uint32 {
	if r.labelNumbers[text] == 0 {
		switch {
		case !utf8.ValidString(text):
			r.Refuse("the label is not in UTF-8; save the table as CSV UTF-8")
		case len(text) > maxLabelBytes:
			r.Refuse("the label is over the limit of %d bytes; shorten it", maxLabelBytes)
		case len(r.labels) == maxLabels:
			r.Refuse("there are over %d different labels; leave some blank", maxLabels)
		}
		r.labels = append(r.labels, text)
		r.labelNumbers[text] = uint32(len(r.labels))
	}
	return r.labelNumbers[text]
}
