package scenedoc

import (
	"cmp"
	"slices"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// stack puts the parts' layers in one scene, and settles its frame times and sound.
// Unless fps is 0, it replaces the parts' own.
func (b *builder) stack(parts []part, fps float64) (*timeline.Scene, error) {
	result := &timeline.Scene{Size: b.canvas, Background: colours(&parts[0].background), FPS: fps}
	for _, p := range parts {
		if p.duration.given() && p.duration.value == 0 {
			return nil, p.duration.errorf("a scene cannot last 0 seconds; write more, or remove this key")
		}
		result.FPS, result.Duration = cmp.Or(result.FPS, p.fps.value), max(result.Duration, p.duration.value)
	}
	b.pace = b.paceOf(parts, result.FPS)
	var err error
	if b.sounds, err = openSounds(parts, b.sounds); err != nil {
		return nil, err
	}
	var layers []*settings
	for _, p := range parts {
		layers = append(layers, p.layers...)
	}
	b.duration = result.Duration
	b.planClocks(layers)
	if err := b.enterMap(b.sceneMap, layers); err != nil {
		return nil, err
	}
	for i, p := range parts {
		if i > 0 && p.background.given() { // it lies over the inputs before it
			result.Layers = append(result.Layers, timeline.Layer{Color: colours(&p.background)})
			b.layers++
		}
		if result.Layers, err = b.appendLayers(result.Layers, p.layers); err != nil {
			return nil, err
		}
	}
	mayFollowGIF := result.FPS == 0 && !slices.ContainsFunc(parts, func(p part) bool { return p.isScene })
	if err := b.pace.settle(result, mayFollowGIF); err != nil {
		return nil, err
	}
	if b.editing && result.IsLive() { // an editor's controls need a length, though it plays on past that
		const least = 10 // seconds
		result.Duration = cmp.Or(result.Duration, max(result.Settles(), least))
	}
	result.Plays, result.Notes = b.playsOf(parts, result), b.notes
	return result, nil
}

// appendLayers builds the layers of the scene, a group or a mask.
func (b *builder) appendLayers(built []timeline.Layer, list []*settings) ([]timeline.Layer, error) {
	for _, s := range list {
		index := b.layers
		b.layers++
		layer, err := b.layer(s)
		if err != nil {
			return nil, err
		}
		if layer.Instances != nil {
			b.placements += layer.Instances.Len()
		}
		if b.placements > scene.MaxPlacements {
			return nil, s.instances.errorf("the scene is over the limit of %d instances in all; use fewer", scene.MaxPlacements)
		}
		if layer.Sound, err = b.soundOf(s); err != nil {
			return nil, err
		}
		b.pace.note(&layer, s, index)
		built = append(built, layer)
	}
	return built, nil
}
