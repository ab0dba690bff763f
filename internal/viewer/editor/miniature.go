package editor

import (
	"image"

	"example.com/glview/timeline"
)

// Contents spells out the layers of a group, so that a change in them can be noticed.
func (d *Document) Contents(layer int) string { return d.draft.Contents(layer) }

// Miniature returns a small scene of what a picture, clip or group shows, before
// it is placed and given effects. Any goroutine may play it.
func (d *Document) Miniature(layer int, size image.Point) *timeline.Scene {
	small := &timeline.Scene{Size: size}
	for l := range d.Scene().All() {
		if layer--; layer < 0 {
			small.Layers = []timeline.Layer{{
				Still: l.Still, Clip: l.Clip, Feed: l.Feed, Source: l.Source, Group: l.Group, Sheet: l.Sheet, Cell: l.Cell, Rate: l.Rate, CellEnds: l.CellEnds,
				Tolerance: l.Tolerance, Screen: l.Screen,
				Fit: timeline.Contain, At: timeline.Fixed(timeline.Vec{X: float64(size.X) / 2, Y: float64(size.Y) / 2}),
				Anchor: timeline.Fixed(timeline.Spot{Share: timeline.Vec{X: 0.5, Y: 0.5}}),
			}}
			break
		}
	}
	return small
}
