package scenedoc

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/geo"
	"example.com/glview/internal/media/tracks"
	"example.com/glview/timeline"
)

// A mapView is the part of the world that a canvas shows. A group has that of
// the list which it is in, unless it has a `map` or a map picture of its own.
type mapView struct {
	projection geo.Projection
	boxes      []timeline.Keyframe[geo.Box] // on its plane, at times of the scene; nil until they are fitted

	stated  *mapSetting // the nearest `map`, if there is one
	picture *entry      // the `image` whose place on the canvas gave the boxes
	layers  []*settings // whose tracks it is fitted to
	canvas  image.Point
}

func (v *mapView) regionsFrom(origin float64) (regions timeline.Track[timeline.Region]) {
	for _, key := range v.boxes {
		regions = append(regions, timeline.Keyframe[timeline.Region]{Time: key.Time - origin, Value: tracks.Region(key.Value), Curve: key.Curve})
	}
	return regions
}

func (v *mapView) misses(e *geo.Extent) bool {
	return !slices.ContainsFunc(v.boxes, func(key timeline.Keyframe[geo.Box]) bool { return !e.Misses(key.Value) })
}

func (v *mapView) hasStatedBounds() bool { return v.stated != nil && v.stated.bounds.given() }

// enterMap sets the view for a list of layers on the canvas in hand. The `map`
// of its scene or group has the times of the list in hand.
func (b *builder) enterMap(own *mapSetting, layers []*settings) error {
	switch outer := b.view; {
	case !b.usesMaps:
		return nil
	case own.entry != nil:
		b.view = &mapView{stated: own, projection: own.projection.value, layers: layers, canvas: b.canvas}
	case outer == nil:
		b.view = &mapView{layers: layers, canvas: b.canvas}
	case outer.hasStatedBounds():
		return nil
	case outer.picture == nil && outer.canvas != b.canvas:
		b.view = &mapView{stated: outer.stated, projection: outer.projection, layers: layers, canvas: b.canvas}
	}
	if !own.bounds.given() {
		return b.takeViewFromList(layers)
	}
	for _, key := range own.bounds.value {
		b.view.boxes = append(b.view.boxes, timeline.Keyframe[geo.Box]{Time: b.origin + key.Time, Value: b.view.projection.Box(key.Value), Curve: key.Curve})
	}
	if !own.projection.given() && looksLikeMercator(own.bounds.value[0].Value, b.canvas) {
		b.note("the canvas has the shape of its bounds in mercator, but the map is equirectangular; give `map` its `projection`")
	}
	return nil
}

// looksLikeMercator reports whether a canvas has that projection's shape, where the choice matters.
func looksLikeMercator(bounds geo.Box, canvas image.Point) bool {
	box, height := geo.Mercator.Box(bounds), float64(canvas.Y)
	middle := (geo.Mercator.Y(exact.Lerp(bounds.South, bounds.North, 0.5)) - box.South) / box.Height()
	misfit := func(b geo.Box) float64 {
		return math.Abs(exact.Mul(b.Height(), float64(canvas.X))/b.Width()/height - 1)
	}
	return misfit(box) < 0.01 && misfit(bounds) > 0.01 && (exact.Mul(math.Abs(middle-0.5), height) > 1 || bounds.Height() > 30)
}

// settleMap fits a view that has no bounds to its tracks.
func (b *builder) settleMap() error {
	v := b.view
	if v.boxes != nil {
		return nil
	}
	isChosen := v.stated != nil && v.stated.projection.given()
	if !isChosen {
		v.projection = geo.Mercator
	}
	extent, err := b.extentOf(v)
	const edge = 180 // of a square map of the world
	if all := extent.Bounds(); err == nil && !isChosen && max(all.North, -all.South) > edge {
		v.projection = geo.Equirectangular
		extent, err = b.extentOf(v)
	}
	box := extent.Fit(v.canvas)
	v.boxes = []timeline.Keyframe[geo.Box]{{Value: box}}
	for s := range within(v.layers...) {
		if s.image.given() && !s.instances.given() && !s.at.given() && !s.inMask && v.stated == nil {
			b.note(fmt.Sprintf("the tracks are fitted to the canvas, and not to %s; if that is a map, give the scene `map: {bounds: [west, south, east, north]}`", s.image.value))
			break
		}
	}
	return err
}

func (b *builder) extentOf(v *mapView) (*geo.Extent, error) {
	var extent geo.Extent
	for s := range within(v.layers...) {
		if !b.isOnMap(s) {
			continue
		}
		laid, err := b.tracksOf(s).Lay(tracks.Layout{Projection: v.projection, Gap: s.gap.value})
		if err != nil {
			return &extent, s.instances.errorf("%w", err)
		}
		extent.Join(&laid.Extent)
	}
	return &extent, nil
}

// mapOf returns the lowest part's `map`, which may be absent.
func mapOf(parts []part) *mapSetting {
	i := slices.IndexFunc(parts, func(p part) bool { return p.ownMap.entry != nil })
	return &parts[max(i, 0)].ownMap
}

// hasMapKey reports whether a scene has any key that only serves maps.
func hasMapKey(parts []part) bool {
	for s := range allLayers(parts) {
		if cmp.Or(s.ownMap.entry, s.bounds.entry) != nil {
			return true
		}
	}
	return len(parts) > 0 && mapOf(parts).entry != nil
}

// sizeForMap returns the canvas of a map that has no size of its own.
func sizeForMap(m *mapSetting) image.Point {
	const longer = 1280
	if !m.bounds.given() {
		return image.Pt(longer, 720)
	}
	box := m.projection.value.Box(m.bounds.value[0].Value)
	even := func(length float64) int { // as video needs
		return 2 * max(int(exact.Round(exact.Mul(length, longer/2)/max(box.Width(), box.Height()))), 1)
	}
	return image.Pt(even(box.Width()), even(box.Height()))
}
