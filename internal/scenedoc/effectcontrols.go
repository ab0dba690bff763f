package scenedoc

import (
	"strings"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// partSeparator joins an effect and one of its parameters in a [Setting.Key].
const partSeparator = "."

// effectSettings returns the controls of an effect. One with parts has a switch,
// and shows them while that is on.
func (s layerView) effectSettings(k key, effect effectSlot) (controls []Setting) {
	if effect.hasParts() {
		toggle, _ := s.setting(k)
		toggle.Effect = true
		if controls = append(controls, toggle); toggle.Value == false {
			return controls
		}
	}
	for i, part := range effect.parts() {
		p := scene.EffectParameters()[effect.first+i]
		written, held := part.value.held()
		c := Setting{
			Key: strings.TrimSuffix(p.Effect+partSeparator+p.Name, partSeparator), Label: labelOf(p.Effect), Help: p.Help,
			Value: usualEffect(effect.first + i), Min: max(p.Min, -p.Slider), Max: p.Slider, Given: written != nil, Effect: true,
		}
		if effect.hasParts() {
			c.Label = "    " + labelOf(p.Name)
		}
		if point, isPoint := held.(*animated[timeline.Vec]); c.Given && isPoint {
			c.Value, c.Keyframed = timeline.Track[timeline.Vec](point.value).At(s.time), len(point.value) > 1
		} else if c.Given {
			c.Value, c.Keyframed = s.valueOf(held)
		}
		c.suitValue()
		controls = append(controls, c)
	}
	return controls
}
