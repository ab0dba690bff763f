package scenedoc

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path/filepath"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/geo"
	"example.com/glview/internal/media/tracks"
	"example.com/glview/timeline"
)

// A footprint is the part of the world that a picture shows.
type footprint struct {
	geo.Box    // on the projection's plane
	projection geo.Projection
}

// footprintOf returns nil unless a layer has `bounds`, or its picture has a world file.
func (b *builder) footprintOf(s *settings, usual geo.Projection) (*footprint, error) {
	if !b.usesMaps || !s.image.given() || s.instances.given() || s.sheet.given() {
		return nil, nil
	}
	source := b.byKey[&s.image]
	size := source.image.Picture.Size()
	world := geo.WorldOf(s.bounds.value, usual, size)
	if s.bounds.given() {
		if err := checkBounds(s.bounds.value, usual, s.bounds.entry); err != nil {
			return nil, err
		}
	} else {
		path, text, err := b.readBeside(source.file, geo.WorldFileNames(source.file.path)...)
		if path == "" {
			return nil, nil
		}
		_, prj, prjErr := b.readBeside(source.file, strings.TrimSuffix(path, filepath.Ext(path))+".prj")
		if err = cmp.Or(err, prjErr); err == nil {
			world, err = geo.ReadWorld(text, prj, size)
		}
		if err != nil {
			return nil, s.image.errorf("%s: %w", path, err)
		}
	}
	return &footprint{world.Box(cmp.Or(s.crop.value, image.Rectangle{Max: size})), world.Projection}, nil
}

// readBeside reads the first of some small files that exists. The path is empty if none does.
func (b *builder) readBeside(picture file, paths ...string) (path, text string, err error) {
	const mostBytes = 1 << 20
	for _, picture.path = range paths {
		if data, err := picture.contents(b.demos, mostBytes); !errors.Is(err, fs.ErrNotExist) {
			return picture.path, string(data), err
		}
	}
	return "", "", nil
}

// takeViewFromPicture has the lowest picture with a footprint, if there is one, set the view.
func (b *builder) takeViewFromPicture(layers []*settings) error {
	for _, s := range layers {
		if s.image.given() && b.view.picture == s.image.entry { // it was seen from outside its group
			return nil
		}
		f, err := b.footprintOf(s, b.view.projectionForBounds())
		if err != nil {
			return err
		}
		if f == nil || b.view.picture != nil && !s.isPlaced() && b.view.canvas == b.canvas { // the view will place it
			continue
		}
		box, isStill := b.canvasBox(s, f)
		if !isStill {
			return s.image.errorf("a map that moves or turns would leave its tracks behind; put both in a group, and move that")
		}
		stated := b.view.stated
		if stated != nil && stated.projection.given() && stated.projection.value != f.projection {
			return stated.projection.errorf("the world file of %s is %s; write that, or remove this key", s.image.value, f.projection)
		}
		b.view = &mapView{projection: f.projection, boxes: []timeline.Keyframe[geo.Box]{{Value: box}}, stated: stated, picture: s.image.entry, canvas: b.canvas}
		return nil
	}
	return nil
}

// projectionForBounds returns that of a picture which has `bounds`.
func (v *mapView) projectionForBounds() geo.Projection {
	if v.picture != nil || v.stated != nil && v.stated.projection.given() {
		return v.projection
	}
	return geo.Equirectangular
}

// canvasBox returns what the whole canvas would show, by where a picture's own keys put it.
func (b *builder) canvasBox(s *settings, f *footprint) (_ geo.Box, isStill bool) {
	l := timeline.Layer{Still: timeline.Still{Picture: clip.Blank(b.naturalSizeOf(s))}}
	b.place(&l, s)
	at, scale := l.Bounds(b.canvas), l.Scale.At(0)
	if l.Moves() || s.rotate.given() || at.Empty() || min(scale.X, scale.Y) < 0 {
		return geo.Box{}, false
	}
	return geo.WorldOf(f.Box, geo.Equirectangular, at.Size()).Box(image.Rectangle{Max: b.canvas}.Sub(at.Min)), true
}

// setFootprint has the view place a picture that has a footprint, and no place of its own.
func (b *builder) setFootprint(l *timeline.Layer, s *settings) error {
	v := b.view
	if v == nil || v.picture == s.image.entry || v.picture == nil && !v.hasStatedBounds() {
		return nil
	}
	f, err := b.footprintOf(s, v.projectionForBounds())
	switch {
	case f == nil:
	case f.projection != v.projection && v.picture != nil:
		return s.image.errorf("the world file of %s is %s but the picture that sets the map is %s; export both in one projection", s.image.value, f.projection, v.projection)
	case f.projection != v.projection:
		return s.image.errorf("the world file of %s is %s but the map is %s; write `projection: %[2]s` in `map`, or export the picture in %[3]s", s.image.value, f.projection, v.projection)
	case !s.isPlaced():
		l.Map, l.Covers = v.regionsFrom(b.origin), new(tracks.Region(f.Box))
	default:
		if box, isStill := b.canvasBox(s, f); !isStill || len(v.boxes) > 1 || !agree(box, v.boxes[0].Value) {
			b.note(fmt.Sprintf("%s does not line up with the map; remove the keys that place and size it", s.image.value))
		}
	}
	return err
}

// agree allows for about two pixels.
func agree(a, b geo.Box) bool {
	x, y := exact.Mul(a.Width(), 0.002), exact.Mul(a.Height(), 0.002)
	return max(math.Abs(a.West-b.West), math.Abs(a.East-b.East)) <= x && max(math.Abs(a.South-b.South), math.Abs(a.North-b.North)) <= y
}

// isSizedByMap reports whether a picture's size says nothing about the canvas's.
func (b *builder) isSizedByMap(s *settings) bool {
	if b.isOnMap(s) {
		return true
	}
	if !b.sceneMap.bounds.given() || s.isPlaced() {
		return false
	}
	f, _ := b.footprintOf(s, b.sceneMap.projection.value) // building the layer reports any error
	return f != nil && f.projection == b.sceneMap.projection.value && !agree(f.Box, f.projection.Box(b.sceneMap.bounds.value[0].Value))
}
