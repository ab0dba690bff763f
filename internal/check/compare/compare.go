// Package compare finds the pixels in which two pictures differ. There is no
// tolerance, and the colour under a clear pixel counts like any other.
package compare

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
)

// A Difference describes how two pictures differ.
type Difference struct {
	Count     int         // pixels that differ
	First     image.Point // the first of them in reading order, from the top-left corner
	Want, Got color.NRGBA // the values at First

	// A pixel's error is that of its worst channel, in levels.
	MaxError   int
	TotalError int64
}

// String gives the count, and the first pixel with both its values.
func (d *Difference) String() string {
	count := fmt.Sprintf("%d pixels differ, first", d.Count)
	if d.Count == 1 {
		count = "1 pixel differs,"
	}
	return fmt.Sprintf("%s at (%d, %d): want %s, got %s", count, d.First.X, d.First.Y, rgba(d.Want), rgba(d.Got))
}

func rgba(c color.NRGBA) string { return fmt.Sprintf("rgba(%d, %d, %d, %d)", c.R, c.G, c.B, c.A) }

// Pictures returns how got differs from want, or nil if they are equal. If
// their sizes differ, so does every pixel that only one of them has; it is
// reported as clear in the other.
func Pictures(want, got *image.NRGBA) *Difference {
	a, b := raster.View(want), raster.View(got)
	var d Difference
	for y := range max(a.Size.Y, b.Size.Y) {
		rowA, rowB := row(a, y), row(b, y)
		if bytes.Equal(raster.Bytes(rowA), raster.Bytes(rowB)) {
			continue
		}
		for x := range max(len(rowA), len(rowB)) {
			if same(rowA, rowB, x) {
				continue
			}
			if d.Count == 0 {
				d.First, d.Want, d.Got = image.Pt(x, y), pixel(rowA, x), pixel(rowB, x)
			}
			levels := distance(pixel(rowA, x), pixel(rowB, x))
			d.Count++
			d.MaxError = max(d.MaxError, levels)
			d.TotalError += int64(levels)
		}
	}
	if d.Count == 0 {
		return nil
	}
	return new(d)
}

func distance(a, b color.NRGBA) int {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return int(max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)))
}

func row(g raster.Grid, y int) []color.NRGBA {
	if y >= g.Size.Y {
		return nil
	}
	return g.Row(y)
}

func pixel(row []color.NRGBA, x int) color.NRGBA {
	if x >= len(row) {
		return color.NRGBA{}
	}
	return row[x]
}

func same(a, b []color.NRGBA, x int) bool { return x < min(len(a), len(b)) && a[x] == b[x] }
