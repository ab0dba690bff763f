package scenedoc

import (
	"bytes"
	"cmp"
	"image/color"
	"io"
	"os"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/tracks"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// isLargeTable reports whether a table is better read as it is parsed, than held in memory.
func (f file) isLargeTable() bool {
	const most = 16 << 20
	info, err := os.Stat(f.path)
	return f.isRegular() && err == nil && info.Size() > most && info.Size() <= maxDataBytes
}

func (r *request) decodeTable() (err error) {
	data := io.NewSectionReader(bytes.NewReader(r.data), 0, int64(len(r.data)))
	if r.data == nil {
		f, err := os.Open(r.file.path)
		if err != nil {
			return err
		}
		defer f.Close()
		size, err := f.Seek(0, io.SeekEnd)
		if err != nil {
			return err
		}
		data = io.NewSectionReader(f, 0, size)
	}
	r.data = nil
	colourOf := func(text string) (color.NRGBA, bool) { return parseColour(scalar(text)) }
	r.tracks, err = tracks.Read(tracks.File{Name: r.file.path, Data: data, MostPoints: scene.MaxPlacements, ParseColor: colourOf}, r.name.reading)
	return err
}

// tracksOf returns nil if the layer has no `instances`.
func (c *contents) tracksOf(s *settings) *tracks.Set {
	if !s.instances.given() {
		return nil
	}
	return c.byKey[&s.instances].tracks
}

func (c *contents) isOnMap(s *settings) bool { return s.instances.given() && c.tracksOf(s).OnMap }

// dropTracks frees the rows that instances were made of, which only an editor needs again.
func (b *builder) dropTracks() {
	b.clocks, b.firstClock = nil, nil
	for _, r := range b.requests {
		r.tracks = nil
	}
}

// setInstances gives a layer its symbols, their clock and their trails.
func (b *builder) setInstances(l *timeline.Layer, s *settings) error {
	set := b.tracksOf(s)
	if set == nil {
		if s.tint.follows {
			return s.tint.errorf("only `instances` have ids; add them, or write a colour")
		}
		return nil
	}
	if e := cmp.Or(s.speed.entry, s.trail.entry, s.gap.entry); e != nil && !set.Moves && e.document.text != nil {
		return e.errorf("nothing in %s moves; give it a column of times, and several rows for each id", s.instances.value)
	}
	if err := b.lay(l, s); err != nil {
		return err
	}
	b.note(set.Note)
	l.Trail = timeline.Trail{Seconds: numbers(&s.trail), Width: numbers(&s.trailWidth), Color: colours(&s.trailColor)}
	l.Clock, l.Declutter = b.clocks[s.instances.entry].from(b.origin), s.declutter.value || set.OnMap && !s.declutter.given()
	if l.Clock != nil && l.Clock.When(set.End) > maxSeconds && !s.until.given() && b.duration == 0 {
		return cmp.Or(s.speed.entry, s.instances.entry).errorf("the tracks would play for over %d seconds; raise the `speed`, or give the scene a `duration`", maxSeconds)
	}
	return nil
}

// lay sets a layer's instances and, if they are on a map, the part of it that shows.
func (b *builder) lay(l *timeline.Layer, s *settings) error {
	layout, isOnMap := tracks.Layout{Gap: s.gap.value}, b.isOnMap(s)
	if isOnMap {
		if s.fit.given() || s.atAnyTime(func(p position) bool { return p.named || p.share != timeline.Vec{} }) {
			return cmp.Or(s.at.entry, s.fit.entry).errorf("longitudes and latitudes place this layer; remove this key, or set its `anchor`")
		}
		if err := b.settleMap(); err != nil {
			return err
		}
		layout.Projection, l.Map = b.view.projection, b.view.regionsFrom(b.origin)
	}
	laid, err := b.tracksOf(s).Lay(layout)
	if err != nil {
		return s.instances.errorf("%w", err)
	}
	l.Instances = laid.Instances
	if !isOnMap && b.usesMaps && b.tracksOf(s).CouldBeDegrees() {
		b.note(s.instances.value + ": x and y are taken for pixels; if they are degrees, call them lon and lat")
	}
	if isOnMap && b.view.misses(&laid.Extent) {
		b.note(s.instances.value + ": none of it is on the map; check the map's bounds, and that longitude and latitude are not swapped")
	}
	return nil
}

// poseOnMap centres a symbol on its place, and has it face where it is going
// unless it is text or a dot.
func (b *builder) poseOnMap(l *timeline.Layer, s *settings) {
	if !b.isOnMap(s) {
		return
	}
	if len(l.Anchor) == 0 {
		l.Anchor = timeline.Fixed(timeline.Spot{Share: timeline.Vec{X: 0.5, Y: 0.5}})
	}
	isDot := s.layerKind() == paneLayer && !slices.ContainsFunc(l.Size, func(k timeline.Keyframe[timeline.Vec]) bool { return k.Value.X != k.Value.Y })
	if l.Instances.Moves() && !s.rotate.given() && !s.hasText() && !isDot {
		l.FacePath = true
	}
}

// trackDocument returns the tree of a layer that shows an input as dots, or nil
// if its name is not that of tracks.
func trackDocument(path string) *document {
	if !endsIn(path, trackEndings) {
		return nil
	}
	root := collection(yaml.MappingNode, 0, plain("instances"), scalar(path))
	for _, word := range []string{"color", "white", "size", "10x10", "radius", "5", "tint", "id", "trail", "3650d"} {
		root.Content = append(root.Content, plain(word))
	}
	return &document{name: path, root: root}
}
