package scenedoc

import (
	"cmp"
	"slices"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// stack puts the parts' layers in one scene, and settles its frame times and sound.
func (b *builder) stack(parts []part) (*timeline.Scene, error) {
	result := &timeline.Scene{Size: b.canvas, Background: colours(&parts[0].background)}
	for _, p := range parts {
		if p.duration.given() && p.duration.value == 0 {
			return nil, p.duration.errorf("a scene cannot last 0 seconds; write more, or remove this key")
		}
		result.FPS, result.Duration = cmp.Or(result.FPS, p.fps.value), max(result.Duration, p.duration.value)
	}
	videos := b.playingVideos(parts)
	var uneven *settings // the layer whose frame times the scene takes, if no rate describes them
	if result.FPS == 0 && len(videos) > 0 {
		result.FPS, uneven = b.paceOf(videos[0])
	}
	result.FPS = result.Rate()
	b.fps = result.FPS
	placements, followed := 0, 0
	var perFrame []int // layers that show one numbered file a frame
	for i, p := range parts {
		if i > 0 && p.background.given() { // it lies over the inputs before it
			result.Layers = append(result.Layers, timeline.Layer{Color: colours(&p.background)})
		}
		for _, s := range p.layers {
			layer, err := b.layer(s)
			if err != nil {
				return nil, err
			}
			if layer.Instances != nil {
				placements += layer.Instances.Len()
			}
			if placements > scene.MaxPlacements {
				return nil, s.instances.errorf("the scene is over the limit of %d instances in all; use fewer", scene.MaxPlacements)
			}
			if s == uneven {
				followed = len(result.Layers)
			}
			if layer.Rate > 0 && !s.rate.given() {
				perFrame = append(perFrame, len(result.Layers))
			}
			result.Layers = append(result.Layers, layer)
		}
	}
	keepGIFTime(result, len(videos) == 0 && !slices.ContainsFunc(parts, func(p part) bool { return p.isScene }))
	if err := followUneven(result, uneven, followed, perFrame); err != nil {
		return nil, err
	}
	b.setSound(result, videos)
	return result, nil
}
