package timeline

import (
	"image"
	"math"
	"slices"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// isPlaced reports whether the layer may be anywhere but at the origin, or of any size but its own.
func (l *Layer) isPlaced() bool {
	tracks := len(l.At) + len(l.Inset) + len(l.Anchor) + len(l.Scale) + len(l.Rotate) + len(l.Width) + len(l.Height)
	return tracks > 0 || l.Fit != OwnSize || l.Instances != nil || l.Covers != nil
}

// Moves reports whether the layer's place, size or angle ever changes.
func (l *Layer) Moves() bool {
	return l.At.varies() || l.Inset.varies() || l.Anchor.varies() || l.Scale.varies() || l.Rotate.varies() ||
		l.Size.varies() || l.Width.varies() || l.Height.varies() || l.FontSize.varies() || l.Map.varies() ||
		l.Instances != nil && l.Instances.moving
}

// Bounds returns the pixels that a layer which stands still covers, on a canvas
// or beyond it, without its effects, labels or overflow.
func (l *Layer) Bounds(canvas image.Point) (bounds image.Rectangle) {
	drawn, visible := l.sketch(canvas, 0)
	if !visible {
		return bounds
	}
	shape := warp.ShapeOf(drawn, canvas)
	for i := range drawn.Placements {
		bounds = bounds.Union(boxOf(shape.Pose(&drawn.Placements[i])))
	}
	return bounds
}

// sketch returns the layer's geometry and effects at a time, and loads nothing.
func (l *Layer) sketch(canvas image.Point, time float64) (drawn *scene.Layer, visible bool) {
	if l.Fog != nil || l.isOnlyHeard() {
		return nil, false
	}
	playing := newPlayingLayer(l, stageOf(canvas))
	drawn = l.outline()
	visible, err := playing.place(drawn, time)
	return drawn, visible && err == nil // playing it will report the error
}

// outline returns as much of the layer as its shape depends on.
func (l *Layer) outline() *scene.Layer {
	drawn := &scene.Layer{Picture: l.Picture, Sheet: l.Sheet, Filter: l.Filter}
	if l.Group != nil {
		drawn.Group = &scene.Frame{Size: l.Group.Size}
	}
	return drawn
}

// boxOf returns the pixels that a pose covers.
func boxOf(p warp.Pose) image.Rectangle {
	const sliver = 1.0 / 64 // which only rounding has left
	w, h, sin, cos := math.Abs(p.Width), math.Abs(p.Height), math.Abs(p.Sin), math.Abs(p.Cos)
	half := Vec{exact.Mul(w, cos) + exact.Mul(h, sin), exact.Mul(w, sin) + exact.Mul(h, cos)}.times(Vec{0.5, 0.5})
	return image.Rect(int(math.Floor(p.CentreX-half.X+sliver)), int(math.Floor(p.CentreY-half.Y+sliver)),
		int(math.Ceil(p.CentreX+half.X-sliver)), int(math.Ceil(p.CentreY+half.Y-sliver)))
}

// Reach returns a rectangle that holds all that the layer ever draws.
func (l *Layer) Reach(canvas image.Point) (reach image.Rectangle) {
	if l.Subtitles != nil || len(l.Map) > 0 {
		return image.Rectangle{Max: canvas}
	}
	margin := l.widestMargin(clearPixel)
	if !l.Moves() {
		return l.reachAt(canvas, 0, margin)
	}
	// Its place and its shape may be at their extremes at different times.
	var places, shapes image.Rectangle
	atOrigin := *l
	atOrigin.At, atOrigin.Inset, atOrigin.Instances, atOrigin.FacePath = nil, nil, nil, false
	for _, time := range l.sampleTimes() {
		places = places.Union(pixelsAround(l.Place(time).point()))
		shapes = shapes.Union(atOrigin.reachAt(canvas, time, margin))
	}
	if shapes.Empty() {
		return reach
	}
	symbols, scale, turns := l.Instances.spread()
	if turns || scale != 1 || l.Rotate.varies() || l.FacePath {
		// With no anchor a layer turns about its centre, which takes a corner up to twice as far.
		far := max(-shapes.Min.X, shapes.Max.X) + max(-shapes.Min.Y, shapes.Max.Y)
		shapes = image.Rectangle{}.Inset(-int(math.Ceil(exact.Mul(float64(2*far), scale))))
	}
	if len(l.Trail.Seconds) > 0 {
		shapes = shapes.Union(image.Rectangle{}.Inset(-1 - int(max(peak(l.Trail.Width), TrailWidth))))
	}
	reach = image.Rectangle{places.Min.Add(symbols.Min).Add(shapes.Min), places.Max.Add(symbols.Max).Add(shapes.Max)}
	return l.withLabels(reach)
}

func pixelsAround(p scene.Point) image.Rectangle {
	at := image.Pt(p.X.Round(), p.Y.Round())
	return image.Rectangle{at, at}.Inset(-1)
}

// sampleTimes returns when the layer's tracks start and stop changing, and the times half way.
func (l *Layer) sampleTimes() []float64 {
	times := []float64{0}
	l.eachTrack(func(track keyframed) {
		track.eachMove(func(move span) { times = append(times, move.from, exact.Lerp(move.from, move.until, 0.5), move.until) })
	})
	slices.Sort(times)
	return slices.Compact(times)
}

func (l *Layer) reachAt(canvas image.Point, time float64, margin int) (reach image.Rectangle) {
	drawn, visible := l.sketch(canvas, time)
	if !visible {
		return reach
	}
	if g := l.Group; g != nil {
		area := image.Rectangle{Max: g.Size}.Union(g.Overflow)
		drawn.Group.Size = area.Size()
		new(overflow).place(drawn, g.Size, area)
	}
	shape := warp.ShapeOf(drawn, canvas)
	margin += l.outlineReach(time)
	for i := range drawn.Placements {
		reach = reach.Union(boxOf(shape.Pose(&drawn.Placements[i])).Inset(-margin))
	}
	return l.withLabels(reach)
}

// Spread returns how many more of its own pixels a group's effects would reach
// if they knew it for a cut-out, as a blur does.
func (l *Layer) Spread(canvas image.Point) int {
	margin := l.widestMargin(clearPixel) - l.widestMargin(nil)
	if margin <= 0 {
		return 0
	}
	const leastZoom = 1.0 / 8 // so that one which grows from nothing stays within bounds
	zoom := 1.0
	for _, time := range l.sampleTimes() {
		if drawn, visible := l.sketch(canvas, time); visible {
			shape := warp.ShapeOf(drawn, canvas)
			pose := shape.Pose(&drawn.Placements[0])
			zoom = min(zoom, math.Abs(pose.Width)/float64(shape.Cell.X), math.Abs(pose.Height)/float64(shape.Cell.Y))
		}
	}
	return int(math.Ceil(float64(margin) / max(zoom, leastZoom)))
}

// widestMargin returns how far the layer's effects would ever take a picture or a pane, at any angle.
func (l *Layer) widestMargin(picture *scene.Picture) (widest int) {
	if l.Effects == nil {
		return 0
	}
	sample := scene.Layer{Picture: picture}
	for _, time := range (&Layer{Effects: l.Effects}).sampleTimes() {
		l.setEffects(&sample.Effects, time)
		margin := prepare.ShapeOf(&sample, image.Point{}).Margin
		widest = max(widest, margin.X+margin.Y)
	}
	return widest
}

var clearPixel = scene.Adopt(image.NewNRGBA(image.Rect(0, 0, 1, 1)))

// withLabels adds ample room for the labels of symbols that stay within a rectangle.
func (l *Layer) withLabels(symbols image.Rectangle) image.Rectangle {
	if l.Instances == nil || !l.Instances.Labelled() {
		return symbols
	}
	letters, lines := 0, 0
	for _, label := range l.Instances.labels {
		letters, lines = max(letters, len(label)), max(lines, 1+strings.Count(label, "\n"))
	}
	em := 1 + int(max(peak(l.FontSize), LabelSize))
	room := symbols.Inset(-2*em*lines - 2*int(peak(l.TextStyle.Outline)+peak(l.TextStyle.Padding)))
	width := symbols.Dy()/2 + 2*em*letters
	room.Max.X += width
	if l.Declutter {
		room.Min.X -= width
	}
	return room
}

// spread returns the pixels that the symbols are placed at, their largest scale,
// and whether any is turned or mirrored.
func (in *Instances) spread() (places image.Rectangle, scale float64, turns bool) {
	if in == nil {
		return places, 1, false
	}
	scale = 1
	for i := range in.points {
		p := &in.points[i]
		places = places.Union(pixelsAround(p.at))
		scale, turns = max(scale, math.Abs(in.looks[p.look].scale)), turns || p.rotate != 0
	}
	return places, scale, turns || in.scaled
}
