// Package headings lays out a sprite once at each of a fixed set of angles, so
// that showing it turned is only a matter of choosing a cell.
package headings

import (
	"errors"
	"fmt"
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/snapshot"
	"example.com/glview/scene"
)

// maxCount is a heading every tenth of a degree.
const maxCount = 3600

// maxPixels bounds a sheet: 256 MB.
const maxPixels = 1 << 26

// ErrTooLarge means that the headings would not fit on one sheet.
var ErrTooLarge = errors.New("the headings would take over 67 megapixels: use a larger step or a smaller picture")

// Count returns how many headings lie step degrees apart.
func Count(step float64) (int, error) {
	count := exact.Round(360 / step)
	if !(count >= 1 && count <= maxCount) || math.Abs(exact.Mul(count, step)-360) > 0.05 {
		return 0, fmt.Errorf("a step of %g° does not divide a full turn: use one from 0.1 to 360 that does, such as 1, 2, 5, 15 or 22.5", step)
	}
	return int(count), nil
}

// Index returns the heading nearest to an angle.
func Index(degrees float64, count int) int {
	index := int(exact.Round(exact.Mul(math.Mod(degrees, 360), float64(count)) / 360))
	return (index + count) % count
}

// Angle returns the angle of a heading. Heading 0 is unturned.
func Angle(index, count int) scene.Angle { return scene.Deg(float64(360*index) / float64(count)) }

// A Sheet holds every heading of every cell of a layer, as cell*count + index.
// Drawn unturned with its Anchor, it stands in for the turned layer.
type Sheet struct {
	Group  *scene.Frame
	Grid   scene.Sheet
	Anchor scene.Point
}

// LayOut places a layer at count headings, at the scale of its first placement.
// Cells are square, and the sheet has no empty ones.
func LayOut(l *scene.Layer, count int) (*Sheet, error) {
	layer := *l
	layer.Fade, layer.Tint, layer.Blend, layer.Placements = 0, scene.Tint{}, scene.Over, nil
	if l.AndMask != nil {
		layer.Blend = l.Blend
	}
	var upright scene.Placement
	if len(l.Placements) > 0 {
		upright.ScaleX, upright.ScaleY = l.Placements[0].ScaleX, l.Placements[0].ScaleY
	}
	if l.SourceSize() == (image.Point{}) && l.Size == (image.Point{}) {
		return nil, errors.New("only a picture, or a pane with a size, has headings")
	}
	total := count * l.Sheet.Count(l.SourceSize())

	cell := square(reach(&layer, upright, count))
	side, columns := cell.Dx(), columnsFor(total)
	size := image.Pt(columns*side, total/columns*side)
	if scene.CheckSize(size) != nil || size.X*size.Y > maxPixels {
		return nil, ErrTooLarge
	}
	for n := range total {
		p, at := upright, image.Pt(n%columns*side, n/columns*side).Sub(cell.Min)
		p.At, p.Cell, p.Rotate = scene.Pt(float64(at.X), float64(at.Y)), uint32(n/count), Angle(n%count, count)
		layer.Placements = append(layer.Placements, p)
	}

	group := snapshot.Clone(&scene.Frame{Size: size, Layers: []scene.Layer{layer}})
	return &Sheet{group, scene.Sheet{Cell: cell.Size()}, scene.Pt(float64(-cell.Min.X), float64(-cell.Min.Y))}, nil
}

// reach returns the pixels that a layer placed at (0, 0) can touch at any heading.
func reach(l *scene.Layer, p scene.Placement, count int) (all image.Rectangle) {
	// Bounds are clipped to a canvas, so measure in the middle of an ample one.
	const middle = 2 * scene.MaxSide
	shape := prepare.ShapeOf(l, image.Point{})
	p.At = scene.Pt(middle, middle)
	for index := range count {
		p.Rotate = Angle(index, count)
		pose := shape.Pose(&p)
		all = all.Union(pose.Bounds(image.Pt(2*middle, 2*middle)))
	}
	return all.Sub(image.Pt(middle, middle))
}

// square widens the shorter side of r about its middle.
func square(r image.Rectangle) image.Rectangle {
	side := max(r.Dx(), r.Dy(), 1)
	corner := r.Min.Sub(image.Pt(side-r.Dx(), side-r.Dy()).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

// columnsFor returns the divisor of cells that makes the squarest sheet.
func columnsFor(cells int) int {
	columns := max(int(math.Ceil(math.Sqrt(float64(cells)))), 1)
	for cells%columns != 0 {
		columns++
	}
	return columns
}
