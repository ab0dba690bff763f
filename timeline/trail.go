package timeline

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/media/stroke"
	"example.com/glview/scene"
)

// A Trail is a line behind each moving symbol, which fades with age.
type Trail struct {
	Seconds Track[Number] // until it has faded, in the time of the waypoints; with none there is no trail
	Width   Track[Number] // in pixels; default: TrailWidth
	Color   Track[Color]  // default: the symbol's
}

// TrailWidth is the usual width of a trail, in pixels.
const TrailWidth = 2

// trailTolerance is how many pixels a trail may stray, to pass through fewer points.
const trailTolerance = 1.0 / 3

// trails draws a layer's trails as one picture, which every renderer can show.
type trails struct {
	present      schedule // the symbols that may have a trail
	heads, tails cursors
	pens         []stroke.Pen // each for some of the symbols
	painter      stroke.Painter
	placement    [1]scene.Placement

	colorOf *scene.Picture
	color   color.NRGBA
}

func (t *trails) open(l *Layer) {
	lives := slices.Clone(l.Instances.lives.spans)
	for i := range lives {
		lives[i].until += float64(peak(l.Trail.Seconds))
	}
	t.present, t.heads, t.tails = newSchedule(lives), slices.Clone(l.Instances.starts), slices.Clone(l.Instances.starts)
}

// A trailStyle is what a layer's trails have in common at one time.
type trailStyle struct {
	view         view
	shift        Vec     // the layer's own place
	now, seconds float64 // in the time of the waypoints
	left, right  float64 // of where a line's middle shows
	tolerance    float32 // in the unit of the waypoints
	ink          color.NRGBA
	takesTint    bool // of each symbol
}

// showTrails appends the layer that draws the trails, if any shows.
func (l *playingLayer) showTrails(out []scene.Layer, time float64) ([]scene.Layer, error) {
	t, width := &l.trails, float64(l.Trail.Width.atOr(time, TrailWidth))
	style := trailStyle{
		view: l.viewAt(time), shift: l.Place(time).minus(vecOf(l.stage.area.Min)),
		now: l.waypointTime(time), seconds: float64(l.Trail.Seconds.At(time)), left: -width, right: float64(l.canvas.X) + width,
	}
	if style.seconds <= 0 || width <= 0 || !l.crowd.moving {
		return out, nil
	}
	style.tolerance = float32(trailTolerance / max(style.view.scale.X, style.view.scale.Y))
	if t.heads == nil {
		t.open(l.Layer)
	}
	t.present.seek(style.now)
	style.ink, style.takesTint = l.trailColor(time)
	const symbolsPerPen = 256
	shares := slices.Collect(slices.Chunk(t.present.active, symbolsPerPen))
	t.pens = resized(t.pens, len(shares))
	parallel.Each(len(shares), func(i int) {
		t.pens[i].Begin(image.Rectangle{Max: l.canvas}, width)
		for _, symbol := range shares[i] {
			t.trace(&t.pens[i], l.Instances, int(symbol), &style)
		}
	})
	img, corner, err := t.painter.Draw(t.pens)
	if err != nil {
		return nil, fmt.Errorf("drawing the trails %w; choose a smaller canvas", err)
	}
	if img == nil {
		return out, nil
	}
	t.placement[0].At = vecOf(corner).point()
	drawn := scene.Layer{Picture: scene.Adopt(img), Fade: scene.Opacity(l.opacityAt(time)), Placements: t.placement[:]}
	if l.Blend != scene.Xor {
		drawn.Blend = l.Blend
	}
	return append(out, drawn), nil
}

// trace gives the pen one symbol's trail, from its faint end.
func (t *trails) trace(pen *stroke.Pen, in *Instances, symbol int, style *trailStyle) {
	life := in.lives.spans[symbol]
	from, until := max(style.now-style.seconds, life.from), min(style.now, in.points[in.starts[symbol+1]-1].time)
	if from >= until {
		return
	}
	a, b, share := t.heads.leg(in, symbol, until)
	head, was, next := in.between(a, b, share), &in.looks[a.look], &in.looks[b.look]
	ink := style.ink
	if style.takesTint {
		ink = tinted(ink, tintBetween(was.tint, next.tint, share))
	}
	ink.A = uint8(exact.Round(exact.Mul(float64(ink.A), exact.Lerp(was.opacity, next.opacity, share))))
	pen.Line(ink)

	a, b, share = t.tails.leg(in, symbol, from)
	last := style.vertex(in.between(a, b, share), from)
	route, first := in.route(symbol), int(in.starts[symbol])
	for i, end := int(t.tails[symbol])-first, int(t.heads[symbol])-first; ; {
		if i = nextNeeded(route, i, style.tolerance); i > end || route[i].time == until {
			break
		}
		p := &route[i]
		last = style.lineTo(pen, last, style.vertex(Vec{float64(p.at.X), float64(p.at.Y)}, p.time))
	}
	style.lineTo(pen, last, style.vertex(head, until))
}

// nextNeeded returns the first point after i whose detour is too large, or one past the route.
// No point has a smaller detour than those in its run, so whole runs are skipped.
func nextNeeded(route []point, i int, tolerance float32) int {
	for i++; i < len(route) && route[i].detour <= tolerance; {
		i += i & -i
	}
	return i
}

func (s *trailStyle) vertex(at Vec, time float64) stroke.Vertex {
	at = s.view.pixels(at).plus(s.shift)
	return stroke.Vertex{X: at.X, Y: at.Y, Opacity: max(1-(s.now-time)/s.seconds, 0)}
}

// lineTo goes the short way round a map, and draws wherever that shows. It returns b.
func (s *trailStyle) lineTo(pen *stroke.Pen, a, b stroke.Vertex) stroke.Vertex {
	end, period := b, s.view.period
	if period != 0 {
		b.X -= exact.Mul(period, exact.Round((b.X-a.X)/period))
	}
	first, last := s.view.copies(min(a.X, b.X), max(a.X, b.X), s.left, s.right)
	for n := first; n <= last; n++ {
		from, to, shift := a, b, exact.Mul(float64(n), period)
		from.X, to.X = a.X+shift, b.X+shift
		pen.Segment(from, to)
	}
	return end
}
