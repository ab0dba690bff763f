package render

import (
	"image"

	"example.com/glview/timeline"
)

// What each step costs the cpu backend for a pixel, where drawing a plain layer
// costs 1. They are ratios of the times of `glview bench`'s scenes. Converting a
// video has no cost here: it is about that of sending it to a GPU and back.
const (
	screenKeyCost = 35
	effectsCost   = 25
	resizeCost    = 20
)

// gpuWork returns the work of frames first to end that a GPU would take over.
func gpuWork(s *timeline.Scene, first, end int) (work int64) {
	for l, origin := range s.All() {
		from, until := max(first, s.FrameAt(origin+l.From)), end
		if l.Until > 0 {
			until = min(end, s.FrameAt(origin+l.Until))
		}
		work += int64(max(until-from, 0)) * frameCost(l, s.Size)
	}
	return work
}

func frameCost(l *timeline.Layer, canvas image.Point) int64 {
	size := canvas
	if l.Group != nil {
		size = l.Group.Size
	} else if l.Picture != nil && l.Instances == nil {
		size = l.Picture.Size()
	}
	pixels := int64(size.X) * int64(size.Y)
	if !playsClip(l) { // its key, effects and size are worked out once
		return min(pixels, int64(canvas.X)*int64(canvas.Y))
	}

	var cost int64
	if l.KeysScreen() {
		cost += screenKeyCost
	}
	if l.Effects != nil {
		cost += effectsCost
	}
	if l.Scale != nil || l.Width != nil || l.Height != nil || l.Fit != timeline.OwnSize && size != canvas {
		cost += resizeCost
	}
	return cost * pixels
}

// playsClip reports whether the layer has a clip, or a group with one somewhere in it.
func playsClip(l *timeline.Layer) bool {
	if l.Group != nil {
		for i := range l.Group.Layers {
			if playsClip(&l.Group.Layers[i]) {
				return true
			}
		}
	}
	return l.Clip != nil || l.Feed != nil
}
