package timeline

import (
	"image"
	"math"
	"slices"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// mostTrimmed bounds the placements that are looked at, and copied, to trim a group.
const mostTrimmed = 256

// A trimmer cuts the empty margins off a group's frame. Otherwise a caption in a
// group would take the time and the memory of a whole canvas.
type trimmer struct {
	layers     []scene.Layer
	placements []scene.Placement
}

// trim returns the part of the layer's group that it has kept.
func (t *trimmer) trim(drawn *scene.Layer, hasMask bool) image.Rectangle {
	f, whole := drawn.Group, drawn.Group.Bounds()
	isResampled := func(p scene.Placement) bool { return p.Rotate != 0 || p.ScaleX != 0 || p.ScaleY != 0 }
	e := drawn.Effects
	anywhere := scene.Effects{Brightness: e.Brightness, Contrast: e.Contrast, Saturation: e.Saturation, Blur: e.Blur, Shadow: e.Shadow}
	needsEdges := hasMask || e != anywhere || f.Background.A > 0 || drawn.Size != image.Point{}
	if needsEdges || slices.ContainsFunc(drawn.Placements, isResampled) {
		return whole
	}
	used, count := usedPart(f, 1+4*int(math.Ceil(e.Blur.Pixels())))
	if 2*used.Dx()*used.Dy() > whole.Dx()*whole.Dy() {
		return whole
	}
	t.layers, t.placements = append(t.layers[:0], f.Layers...), slices.Grow(t.placements[:0], count)
	shift := vecOf(used.Min).point()
	for i := range t.layers {
		l, first := &t.layers[i], len(t.placements)
		if l.SourceSize() == (image.Point{}) && l.Size == (image.Point{}) {
			l.Size = f.Size
		}
		for _, p := range l.Appearances() {
			p.At = scene.Point{X: p.At.X - shift.X, Y: p.At.Y - shift.Y}
			t.placements = append(t.placements, p)
		}
		l.Placements = t.placements[first:]
	}
	f.Size, f.Layers = used.Size(), t.layers
	return used
}

// usedPart returns a rectangle that holds what a frame draws, with a clear border
// for a filter to read, and how many placements there are.
func usedPart(f *scene.Frame, border int) (used image.Rectangle, count int) {
	for i := range f.Layers {
		l := &f.Layers[i]
		if count += len(l.Appearances()); count > mostTrimmed {
			return f.Bounds(), count
		}
		shape := prepare.ShapeOf(l, f.Size)
		for _, p := range l.Appearances() {
			pose := shape.Pose(&p)
			used = used.Union(pose.Bounds(f.Size))
		}
	}
	return used.Inset(-border).Intersect(f.Bounds()), count
}
