package scenedoc

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A builder makes a timeline from settings and the files that they name.
type builder struct {
	*contents
	demos   fs.FS
	canvas  image.Point // of the scene, or of the group that is being built
	pace    *pace
	sounds  map[file][]video.Sound // of audio layers
	editing bool                   // so every fault must show now, and not when a frame is drawn
	forJob  bool                   // so a fault in the lowest layer's file may wait for the job
	bottom  *settings              // that layer

	layers     int // begun so far, which numbers them as [timeline.Scene.All] does
	placements int

	inMovingGroup bool // whose text runs off the canvas on purpose
	notes         []string

	origin, duration float64                // of the list that is being built, and of the scene if it states one
	clocks           map[*entry]*sceneClock // by `instances`
	firstClock       *sceneClock            // that has dates and times
	usesMaps         bool
	sceneMap         *mapSetting
	view             *mapView // nil unless the scene usesMaps

	clips     clip.Library
	preloaded map[*settings]bool    // the layers whose pictures are loaded at once
	readers   []timeline.ClipReader // which hold those pictures for the next edit
}

// Build interprets the inputs and reads the files that they name.
func (s *Stack) Build() (*timeline.Scene, error) {
	return (&builder{}).build(s, nil)
}

// build takes from kept, unless that is nil, whatever it need not decode again.
func (b *builder) build(s *Stack, kept *decodeCache) (*timeline.Scene, error) {
	parts, err := s.read()
	if err != nil {
		return nil, err
	}
	b.contents, b.demos = newContents(parts), s.opts.Demos
	b.preloaded = map[*settings]bool{}
	for _, p := range parts {
		b.planLoading(p.layers, true)
	}
	if b.forJob && len(parts[0].layers) > 0 {
		b.bottom = parts[0].layers[0]
	}
	if err := b.openLive(s.opts.Live, statedFPS(parts, s.opts.FPS)); err != nil {
		return nil, err
	}
	if err := b.survey(b.demos, kept); err != nil {
		return nil, err
	}
	if err := s.admit(b.bytes, parts); err != nil {
		return nil, err
	}
	if err := b.decode(); err != nil {
		return nil, err
	}
	b.sceneMap, b.usesMaps = mapOf(parts), hasMapKey(parts) || slices.ContainsFunc(slices.Collect(allLayers(parts)), b.isOnMap)
	if !b.editing {
		defer b.dropTracks()
	}
	if b.canvas = s.opts.Size; b.canvas == (image.Point{}) {
		if b.canvas = b.naturalSize(parts); b.canvas == (image.Point{}) {
			return nil, s.documents[0].errorAt(0, s.opts.errNoSize())
		}
	}
	if err := scene.CheckSize(b.canvas); err != nil {
		return nil, fmt.Errorf("the canvas %w", err)
	}
	if err := memory.Check(canvasCopies * bytesOf(b.canvas)); err != nil {
		return nil, fmt.Errorf("a canvas of %d×%d %w; choose a smaller size", b.canvas.X, b.canvas.Y, err)
	}
	return b.stack(parts, s.opts.FPS)
}

// note tells the scene's author something once, unless it is empty.
func (b *builder) note(text string) {
	if text != "" && !slices.Contains(b.notes, text) {
		b.notes = append(b.notes, text)
	}
}

// canvasCopies counts the canvas, and what is made of it on the way out.
const canvasCopies = 2

func bytesOf(size image.Point) int { return 4 * size.X * size.Y }

// admit asks for room for the pictures and the canvas, which is taken to be as
// large as they are unless its size is stated.
func (s *Stack) admit(pictures int, parts []part) error {
	if s.opts.Admit == nil {
		return nil
	}
	size := s.opts.Size
	for _, p := range parts {
		size = cmp.Or(size, p.size.value)
	}
	return s.opts.Admit(pictures + canvasCopies*cmp.Or(bytesOf(size), pictures))
}

// naturalSize returns the size of the lowest part that states one or has a
// picture, or else zero.
func (b *builder) naturalSize(parts []part) image.Point {
	for _, p := range parts {
		if size := cmp.Or(p.size.value, b.firstSize(p.layers)); size != (image.Point{}) {
			return size
		}
	}
	if b.usesMaps {
		return sizeForMap(b.sceneMap)
	}
	return image.Point{}
}

// firstSize returns the size of the lowest picture, or group that states one, or else zero.
func (b *builder) firstSize(layers []*settings) image.Point {
	for _, s := range layers {
		if b.isSizedByMap(s) {
			continue
		}
		if s.image.given() {
			return b.naturalSizeOf(s)
		}
		if size := cmp.Or(s.statedSize(), b.firstSize(s.children)); s.layers.given() && size != (image.Point{}) {
			return size
		}
	}
	return image.Point{}
}
