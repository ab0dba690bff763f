package scenedoc

import (
	"image/color"
	"math"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/geo"
	"example.com/glview/internal/media/tracks"
)

// mapSettings are the values for maps, and for what moves over them.
type mapSettings struct {
	ownMap mapSetting
	bounds setting[geo.Box]

	speed, trail, trailWidth animated[float64]
	trailColor               animated[color.NRGBA]
	gap                      setting[float64]
	label, tintBy            setting[string]
	declutter                setting[bool]
}

// Limits on the keys of tracks.
const (
	maxTrackSeconds = 1e10
	maxTrailWidth   = 100
)

func (s *mapSettings) mapKeys() []key {
	column := pathType()
	column.expects = "the name of a column"
	return []key{
		{"map", wholeScene | groupLayer, &s.ownMap, "", "", "the part of the world that the canvas shows: its bounds and projection"},
		{"bounds", pictureLayer, s.bounds.as(boundsType()), "", "instances", "the part of the world that a picture shows, in place of a world file"},
		{"speed", placedLayer, s.speed.as(numberType(maxTrackSeconds)), "instances", "", "how many seconds of a track play in each second"},
		{"gap", placedLayer, s.gap.as(gapType()), "instances", "", "the longest pause in a track that a symbol travels through"},
		{"trail", placedLayer, s.trail.as(trackTimeType()), "instances", "", "how many seconds of its track a symbol leaves behind it"},
		{"trail_width", placedLayer, s.trailWidth.as(pixelsType(0, maxTrailWidth)), "trail", "", "how wide trails are"},
		{"trail_color", placedLayer, s.trailColor.as(colourType()), "trail", "", "the colour of trails"},
		{"label", placedLayer, s.label.as(column), "instances", "", "the column that labels come from, or none"},
		{"tint_by", placedLayer, s.tintBy.as(column), "instances", "and_mask", "a column of which each value gets a colour"},
		{"declutter", placedLayer, s.declutter.as(boolType()), "instances", "", "whether labels keep off each other, and inside the canvas"},
	}
}

// A mapSetting is the `map` key, and its own slot.
type mapSetting struct {
	entry      *entry
	bounds     animated[geo.Box]
	projection setting[geo.Projection]
}

func (m *mapSetting) parts() []key {
	projections := wordType([]word[geo.Projection]{
		{"equirectangular", geo.Equirectangular}, {"mercator", geo.Mercator}, {"web-mercator", geo.Mercator},
	})
	return []key{
		{"bounds", wholeScene, m.bounds.as(boundsType()), "", "", "the west, south, east and north edges of the canvas, in degrees"},
		{"projection", wholeScene, m.projection.as(projections), "", "", "how the globe is laid flat"},
	}
}

func (m *mapSetting) schema() shape       { return mappingShape(m.parts(), wholeScene) }
func (m *mapSetting) held() (*entry, any) { return m.entry, nil }

func (m *mapSetting) fill(e *entry) error {
	if m.entry = e; e.value.Kind != yaml.MappingNode {
		return e.errorf("cannot use %s; write {bounds: [west, south, east, north], projection: mercator}", describe(e.value))
	}
	if err := e.fillParts(m.parts()); err != nil {
		return err
	}
	for _, key := range m.bounds.value {
		if err := checkBounds(key.Value, m.projection.value, m.bounds.entry); err != nil {
			return err
		}
	}
	return nil
}

func checkBounds(b geo.Box, p geo.Projection, at *entry) error {
	if p == geo.Mercator && max(b.North, -b.South) > 88 {
		return at.errorf("mercator cannot reach a pole; a square map of the world has [-180, -85.0511, 180, 85.0511]")
	}
	return nil
}

// boundsType takes an east that is less than the west to be across the date line.
func boundsType() valueType[geo.Box] {
	const expects = "[west, south, east, north] in degrees, with south below north, such as [-11, 49, 3, 61]"
	return valueType[geo.Box]{expects, listOf(between(-720, 720), 4, 4), func(n *yaml.Node) (geo.Box, bool) {
		var v [4]float64
		texts := items(n, ", ")
		ok := len(texts) == len(v)
		for i := 0; ok && i < len(v); i++ {
			v[i], ok = parseNumber(strings.TrimSuffix(texts[i], "°"), -720, 720)
		}
		b := geo.Box{West: v[0], South: v[1], East: v[2], North: v[3]}
		if b.East < b.West {
			b.East += 360
		}
		const leastDegrees = 1e-5
		return b, ok && min(b.Width(), b.Height()) >= leastDegrees && b.South >= -90 && b.North <= 90
	}}
}

// trackTimeType is for the time of tracks, which may be years long.
func trackTimeType() valueType[float64] {
	form := anyOf(between(0, maxTrackSeconds), matching(timePattern), withUnit("m|min|h|d"))
	return valueType[float64]{"seconds of the track, such as 900, or 15min, 2h or 3d", form, func(n *yaml.Node) (float64, bool) {
		for unit, seconds := range map[string]float64{"": 1, "m": 60, "min": 60, "h": 3600, "d": 24 * 3600} {
			if v, ok := parseNumber(strings.TrimSuffix(n.Value, unit), 0, maxTrackSeconds/seconds); ok && strings.HasSuffix(n.Value, unit) {
				return exact.Mul(v, seconds), true
			}
		}
		return parseTime(n.Value)
	}}
}

func gapType() valueType[float64] {
	seconds := trackTimeType()
	return valueType[float64]{seconds.expects + "; or none", anyOf(seconds.shape, oneWord(None)), func(n *yaml.Node) (float64, bool) {
		if sameWord(None, n.Value) {
			return math.Inf(1), true
		}
		v, ok := seconds.parse(n)
		return v, ok && v > 0
	}}
}

// trackOptions returns how the layer's instances are read, in a scene that may have a `map`.
func (s *settings) trackOptions(hasMap bool) tracks.Options {
	opts := tracks.Options{Label: s.label.value, TintBy: s.tintBy.value, OnMap: hasMap || s.speed.given() || s.trail.given()}
	if s.tint.follows && !s.tintBy.given() {
		opts.TintBy = tracks.ByID
	}
	if sameWord(tracks.NoLabel, opts.Label) || sameWord("false", opts.Label) {
		opts.Label = tracks.NoLabel
	}
	return opts
}
