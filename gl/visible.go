//go:build cgo

package gl

import (
	"image"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

// maxSpriteTexels is the largest cell whose clear margins are looked for.
const maxSpriteTexels = 1 << 16

// A sprite is a cell of a picture, as a key sees it.
type sprite struct {
	resident
	key   scene.Key
	keyed bool
}

// visible returns the part of a source's cell outside which nothing shows,
// from the cell's corner. Most sprites have clear margins that need no drawing.
func (p *pool) visible(s *plan.Source) image.Rectangle {
	size := s.Cell.Size()
	if s.Picture == nil || s.Picture.Picture() == nil || s.Alpha == scene.Opaque || s.AndMask != nil || size.X*size.Y > maxSpriteTexels {
		return image.Rectangle{Max: size}
	}
	id := sprite{residentOf(s.Picture, s.Cell), s.Key, s.Keyed}
	bounds, found := p.uploaded.visible[id]
	if found {
		return bounds
	}
	for y := range size.Y {
		row := s.Picture.Picture().Row(s.Cell.Min.Y + y)[s.Cell.Min.X:s.Cell.Max.X]
		isClear := func(x int) bool {
			return row[x].A == 0 || s.Keyed && pixel.KeyMatches(row[x], s.Key.Color, s.Key.Tolerance)
		}
		first, end := 0, len(row)
		for first < end && isClear(first) {
			first++
		}
		for first < end && isClear(end-1) {
			end--
		}
		bounds = bounds.Union(image.Rect(first, y, end, y+1))
	}
	p.uploaded.visible[id] = bounds
	return bounds
}
