package untouched

import (
	"image"
	"slices"

	"example.com/glview/scene"
)

// Regions are made of tiles. Past maxRegions, it is quicker to draw everything.
const (
	tileWidth, tileHeight = 64, 32
	maxRegions            = 64
)

// Rest returns what is left to draw of the frame that m was found in: regions,
// if any, and a frame that is the same within them, but has no video elsewhere.
func (m *Map) Rest(f *scene.Frame) (*scene.Frame, []image.Rectangle) {
	rest := &scene.Frame{Size: f.Size, Background: f.Background}
	for i, l := range f.Layers {
		n := slices.IndexFunc(m.Videos, func(v Video) bool { return v.layer == i })
		if n < 0 {
			rest.Layers = append(rest.Layers, l)
			continue
		}
		shown := m.Videos[n].shown
		for _, region := range m.regions {
			if part := region.Intersect(shown); !part.Empty() {
				rest.Layers = append(rest.Layers, scene.Layer{Picture: l.Picture.Crop(part.Sub(shown.Min)), Placements: placedAt(part.Min)})
			}
		}
	}
	return rest, m.regions
}

// regionsOf returns rectangles that do not overlap, and hold every drawn run
// and the pixel before it, which its chroma takes in.
func regionsOf(pairs [][]Run, size image.Point) (regions []image.Rectangle) {
	whole := image.Rectangle{Max: size}
	drawn := make([]bool, (size.X+tileWidth-1)/tileWidth+1)
	y := 0
	for band := range slices.Chunk(pairs, tileHeight/2) {
		markTiles(drawn, band)
		for x := 0; x < len(drawn); x++ {
			length := slices.Index(drawn[x:], false)
			if length > 0 {
				regions = join(regions, image.Rect(x*tileWidth, y, (x+length)*tileWidth, y+tileHeight).Intersect(whole))
			}
			x += length
		}
		if len(regions) > maxRegions {
			return []image.Rectangle{whole}
		}
		y += tileHeight
	}
	return regions
}

func markTiles(drawn []bool, band [][]Run) {
	clear(drawn)
	for _, runs := range band {
		for _, r := range runs {
			for tile := max(r.Start-1, 0) / tileWidth; r.Video == Drawn && tile*tileWidth < r.End; tile++ {
				drawn[tile] = true
			}
		}
	}
}

// join adds a rectangle, as part of one just above it if that is as wide.
func join(regions []image.Rectangle, r image.Rectangle) []image.Rectangle {
	for i, above := range regions {
		if above.Max == image.Pt(r.Max.X, r.Min.Y) && above.Min.X == r.Min.X {
			regions[i].Max = r.Max
			return regions
		}
	}
	return append(regions, r)
}
