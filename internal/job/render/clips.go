package render

import (
	"image"
	"slices"

	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// readyVideos tells a scene's videos how little a job needs of them.
func readyVideos(s *timeline.Scene) {
	canvas := image.Rectangle{Max: s.Size}
	for i := range s.Layers {
		if l := &s.Layers[i]; clip.IsVideo(l.Clip) && !l.Reach(s.Size).Overlaps(canvas) {
			l.Clip = clip.Unseen(l.Clip, l.Picture)
		}
	}
	for l := range s.All() {
		if clip.IsVideo(l.Clip) && isAlwaysClear(l) {
			l.Clip = clip.Unseen(l.Clip, l.Picture)
		}
		l.Clip = clip.Recycled(l.Clip) // the drawer is at most one frame ahead of the sink
	}
}

func isAlwaysClear(l *timeline.Layer) bool {
	return len(l.Opacity) > 0 && !slices.ContainsFunc(l.Opacity, func(k timeline.Keyframe[timeline.Number]) bool { return k.Value != 0 })
}
