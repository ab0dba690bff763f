package scene

import (
	"fmt"

	"example.com/glview/internal/core/pixel"
)

// Blend is the way a layer is combined with the canvas. From [Multiply] on, the
// blends are within one level of W3C Compositing and Blending.
type Blend uint8

// Blends returns every blend, [Over] first.
func Blends() []Blend {
	all := make([]Blend, len(pixel.BlendModes))
	for i := range all {
		all[i] = Blend(i)
	}
	return all
}

// String returns the blend's name in a scene file, such as "color-dodge".
func (b Blend) String() string {
	if int(b) >= len(pixel.BlendModes) {
		return fmt.Sprintf("Blend(%d)", uint8(b))
	}
	return pixel.BlendModes[b].Name
}
