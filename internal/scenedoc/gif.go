package scenedoc

import (
	"math"
	"slices"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

func frameEnds(frames []imagefile.Frame) []float64 {
	ends := make([]float64, len(frames))
	var elapsed time.Duration
	for i, f := range frames {
		elapsed += f.Delay
		ends[i] = float64(elapsed) / float64(time.Second)
	}
	return ends
}

// playsOf returns the loop count of the lowest animated picture that lasts the
// whole scene. One that repeats within the scene is only an ornament on it.
func (b *builder) playsOf(parts []part, s *timeline.Scene) int {
	for layer := range allLayers(parts) {
		source := b.byKey[&layer.image]
		if source == nil || source.image == nil || source.image.Frames == nil {
			continue
		}
		if slices.Max(frameEnds(source.image.Frames)) > s.Time(s.Frames()-1) {
			return source.image.Plays
		}
	}
	return 0
}

// keepGIFTime settles how the frames of GIFs meet the scene's. If the scene may
// take its timing from one, and nothing else moves, each frame of the GIF is one
// of the scene.
func keepGIFTime(s *timeline.Scene, mayFollow bool) {
	layers := listLayers(s)
	if first := slices.IndexFunc(layers, func(l *timeline.Layer) bool { return l.CellEnds != nil }); mayFollow && first >= 0 {
		ends := layers[first].CellEnds
		layers[first].CellEnds = nil
		alone := s.Frames() == 1
		if layers[first].CellEnds = ends; alone {
			s.FrameEnds = ends
			return
		}
	}
	// GIF rounds times to hundredths, so 30 a second is 3, 4, 3. Undoing that
	// stops one frame showing twice and the next never. The loop keeps its length.
	const rounding = 0.005
	for _, l := range layers {
		if clip.IsVideo(l.Clip) {
			continue
		}
		for i := range len(l.CellEnds) - 1 {
			if end := math.Round(exact.Mul(l.CellEnds[i], s.FPS)) / s.FPS; math.Abs(end-l.CellEnds[i]) <= rounding {
				l.CellEnds[i] = end
			}
		}
	}
}
