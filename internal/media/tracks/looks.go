package tracks

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/table"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// Limits on the labels in one table.
const (
	maxLabels     = 100_000
	maxLabelBytes = 1000
)

// These are the limits of the scene keys of the same names.
const (
	maxCoordinate = 2_000_000
	maxScale      = 10_000
	maxDegrees    = 1e9
)

// noHeading stands for a blank cell.
const noHeading scene.Angle = math.MinInt32

// parts is a set of the fields of a look.
type parts uint8

const (
	hasScale parts = 1 << iota
	hasOpacity
	hasCell
	hasLabel
	hasTint
)

// A look is the optional cells of a row, with defaults where they were blank.
type look struct {
	scale, opacity float64
	cell, label    uint32
	tint           color.NRGBA
	category       int32 // counted from 1, until it is turned into a tint
	filled         parts
}

func blankLook() look { return look{scale: 1, opacity: 1, tint: color.NRGBA{255, 255, 255, 255}} }

// take copies the parts that another look has.
func (l *look) take(from *look) {
	if from.filled&hasScale != 0 {
		l.scale = from.scale
	}
	if from.filled&hasOpacity != 0 {
		l.opacity = from.opacity
	}
	if from.filled&hasCell != 0 {
		l.cell = from.cell
	}
	if from.filled&hasLabel != 0 {
		l.label = from.label
	}
	if from.filled&hasTint != 0 {
		l.tint = from.tint
	}
}

// waypoint has the tint's alpha in its opacity.
func (l *look) waypoint() timeline.Waypoint {
	return timeline.Waypoint{
		Scale: l.scale, Opacity: exact.Mul(l.opacity, float64(l.tint.A)/255), Cell: l.cell, Tint: scene.TintOf(l.tint), Label: l.label,
	}
}

// isFilled also takes words such as NaN for blank, as archives of tracks write them.
func (r *reader) isFilled(c table.Column) bool {
	return c >= 0 && r.cellText(c) != "" && (!r.onMap || !isMissing(r.cellText(c)))
}

func (r *reader) readHeading() scene.Angle {
	if !r.isFilled(r.rotate) {
		return noHeading
	}
	if !r.onMap {
		return scene.Deg(inDegrees(r.Number(r.rotate, -maxDegrees, maxDegrees), r.Unit(r.rotate)))
	}
	angle, ok := parseDecimal(strings.TrimSuffix(r.cellText(r.rotate), "°"))
	if !ok || math.Abs(angle) > 360 || r.isAIS && angle == 360 { // AIS has 511 and 360 for none
		return noHeading
	}
	return scene.Deg(inDegrees(angle, r.Unit(r.rotate)))
}

func (r *reader) readLook(id string) look {
	l := blankLook()
	if r.isFilled(r.scale) {
		l.scale, l.filled = r.Share(r.scale, -maxScale, maxScale), l.filled|hasScale
	}
	if r.isFilled(r.opacity) {
		l.opacity, l.filled = r.Share(r.opacity, 0, 1), l.filled|hasOpacity
	}
	if r.isFilled(r.cell) {
		cell := r.Number(r.cell, 0, scene.MaxPixels)
		if l.cell, l.filled = uint32(cell), l.filled|hasCell; float64(l.cell) != cell {
			r.Refuse("cell is %g; write a whole number", cell)
		}
	}
	if r.isFilled(r.tint) {
		tint, ok := r.file.ParseColor(r.Text(r.tint))
		if l.tint, l.filled = tint, l.filled|hasTint; !ok {
			r.Refuse("%s is %.60q; write a colour, such as orange or #ff8000", r.Heading(r.tint), r.Text(r.tint))
		}
	}
	if r.isFilled(r.label) {
		l.label, l.filled = r.labelNumber(r.Text(r.label)), l.filled|hasLabel
	}
	switch {
	case r.opts.TintBy == ByID:
		l.category, l.filled = r.categoryOf(id), l.filled|hasTint
	case r.isFilled(r.category):
		l.category, l.filled = r.categoryOf(r.Text(r.category)), l.filled|hasTint
	}
	return l
}

func (r *reader) labelNumber(text string) uint32 {
	number := r.labelNumbers[text]
	if number != 0 {
		return number
	}
	switch {
	case !utf8.ValidString(text):
		r.Refuse("the label is not in UTF-8; save the table as CSV UTF-8")
	case len(text) > maxLabelBytes:
		r.Refuse("the label is over the limit of %d bytes; shorten it", maxLabelBytes)
	case len(r.set.labels) == maxLabels:
		r.Refuse("there are over %d different labels; leave some blank, or write `label: none`", maxLabels)
	}
	text = strings.Clone(text) // or it would keep its whole row
	r.set.labels = append(r.set.labels, text)
	r.labelNumbers[text] = uint32(len(r.set.labels))
	return uint32(len(r.set.labels))
}

func (r *reader) categoryOf(text string) int32 {
	if r.categories[text] == 0 {
		r.categories[strings.Clone(text)] = int32(len(r.categories) + 1)
	}
	return r.categories[text]
}

// palette has colours that are easy to tell apart, on land, on sea and on black.
var palette = [...]color.NRGBA{
	{255, 140, 26, 255}, {41, 199, 255, 255}, {255, 77, 148, 255}, {140, 230, 56, 255}, {255, 224, 51, 255}, {178, 128, 255, 255},
	{255, 64, 51, 255}, {38, 224, 178, 255}, {77, 128, 255, 255}, {255, 178, 204, 255}, {191, 143, 77, 255}, {230, 77, 242, 255},
}

// tintCategories deals the colours out in order of value, so that the order of the rows never matters.
func (r *reader) tintCategories() {
	tints := make([]color.NRGBA, len(r.categories)+1)
	for rank, value := range slices.SortedFunc(maps.Keys(r.categories), shortestFirst) {
		tints[r.categories[value]] = palette[rank%len(palette)]
	}
	for i := range r.set.looks {
		if l := &r.set.looks[i]; l.category != 0 {
			l.tint = tints[l.category]
		}
	}
}
