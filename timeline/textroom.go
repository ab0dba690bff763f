package timeline

import (
	"image"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// longestEntrance is the most seconds that a title takes to slide in or out.
// What moves for longer is read as it goes.
const longestEntrance = 2

// Travels reports whether the layer is meant to be seen in motion, as a ticker
// is, and not at rest after an entrance.
func (l *Layer) Travels(canvas image.Point) bool {
	_, rests := l.rest(canvas)
	return !rests
}

// rest returns when the layer's longest pause begins or, with none, when it stops.
// It reports whether that is on the canvas, with only quick moves before and after.
func (l *Layer) rest(canvas image.Point) (time float64, ok bool) {
	if !l.Moves() {
		return 0, true
	}
	var moves []span
	for _, track := range []keyframed{&l.At, &l.Inset, &l.Anchor, &l.Scale, &l.Rotate} {
		track.eachMove(func(move span) { moves = append(moves, move) })
	}
	sortSpans(moves)
	var moving, pause span
	for i, move := range moves {
		if gap := move.from - moving.until; i == 0 || gap > 0 {
			if i > 0 && gap > pause.until-pause.from {
				pause = span{moving.until, move.from}
			}
			moving = move
		}
		if moving.until = max(moving.until, move.until); moving.until-moving.from > longestEntrance {
			return 0, false
		}
	}
	if time = pause.from; pause == (span{}) {
		time = moving.until
	}
	grows := l.FontSize.varies() || l.Scale.varies() && l.Scale.At(time).X > 1
	return time, !grows && l.Instances == nil && l.Place(time).pixels().In(image.Rectangle{Max: canvas.Add(image.Pt(1, 1))})
}

// A restingTime is the result of [Layer.rest], once that is known.
type restingTime struct {
	time      float64
	ok, known bool
}

// textRest returns a time at which the layer's text is to be all on the canvas,
// unless it runs off on purpose.
func (l *playingLayer) textRest() (time float64, ok bool) {
	r := &l.resting
	if !r.known {
		r.time, r.ok = l.rest(l.stage.layout)
		isPlain := !l.TextStyle.Overflows && l.Rotate.At(r.time) == 0 && l.Headings == 0 && l.Instances == nil
		r.ok, r.known = r.ok && isPlain || l.Subtitles != nil, true
	}
	return r.time, r.ok
}

// roomForText returns how wide text can be and stay on the canvas, or 0 if it is
// too large or too near the edge to be meant to.
func (l *playingLayer) roomForText(time, fontSize float64) (room, margin int) {
	spot, scale, canvas := l.Anchor.At(time), l.Scale.atOr(time, Vec{1, 1}).X, float64(l.stage.layout.X)
	x := l.Place(time).X - exact.Mul(spot.Pixels.X, scale)
	if scale <= 0 || x < 0 || x > canvas {
		return 0, 0
	}
	within := func(gap float64) int {
		width := float64(scene.MaxSide)
		if share := spot.Share.X; share > 0 {
			width = min(width, (x-gap)/share/scale)
		}
		if share := 1 - spot.Share.X; share > 0 {
			width = min(width, (canvas-gap-x)/share/scale)
		}
		return int(width)
	}
	const fewestEms = 3
	if float64(within(0)) < fewestEms*fontSize {
		return 0, 0
	}
	return within(0), within(0) - max(within(min(x, canvas-x, canvas/20)), within(0)/2)
}

// nudgeOntoCanvas returns how far down wrapped text must move to show whole, if it can.
func (l *playingLayer) nudgeOntoCanvas(time float64) scene.Coord {
	spot, scale, canvas := l.Anchor.At(time), l.Scale.atOr(time, Vec{1, 1}).Y, float64(l.stage.layout.Y)
	y, height := l.Place(time).Y, exact.Mul(float64(l.caption.size.Y), scale)
	if scale <= 0 || y < 0 || y > canvas || height > canvas {
		return 0
	}
	top := y - exact.Mul(spot.Share.Y, height) - exact.Mul(spot.Pixels.Y, scale)
	return scene.Px(math.Floor(min(max(top, 0), canvas-height) - top))
}
