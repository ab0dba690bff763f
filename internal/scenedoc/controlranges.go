package scenedoc

import "math"

// span returns the range in which a key is mostly used.
func (s layerView) span(k key) (least, most float64) {
	side := float64(max(s.canvas.X, s.canvas.Y))
	switch k.name {
	case "at", "origin", "size", "width", "height":
		return 0, side
	case "inset":
		return 0, math.Ceil(side / 8)
	case "anchor":
		own := s.ownSize()
		return 0, float64(max(own.X, own.Y))
	case "sheet":
		return 1, float64(max(s.layer.Picture.Size().X, s.layer.Picture.Size().Y))
	case "scale":
		return 0, 4
	case "volume":
		return 0, 2
	case "rotate":
		return -180, 180
	case "padding":
		return 0, 100
	case "speed":
		return 0, math.Ceil(s.layer.Instances.Seconds() / 2)
	case "trail":
		return 0, math.Ceil(s.layer.Instances.Seconds())
	case "margin", "spacing", "outline", "trail_width":
		return 0, 16
	case "cell":
		return 0, float64(s.layer.Poses() - 1)
	case "rate":
		return 1, 60
	case "font_size":
		return 6, 200
	case "from", "until":
		if s.isStill {
			return 0, 10
		}
		return 0, max(s.sceneEnd, 1)
	case "density":
		return 0, 3 * s.fogSettings().UsualDensity()
	case "start", "end":
		return 0, s.fogSettings().Farthest()
	}
	return k.value.schema().span()
}

// span returns the limits of the first number that a shape admits.
func (s shape) span() (least, most float64) {
	if choices, ok := s["anyOf"].([]shape); ok {
		return choices[0].span()
	}
	least, _ = s["minimum"].(float64)
	if most, ok := s["maximum"].(float64); ok {
		return least, most
	}
	return least, math.Max(least, 0) + 100
}
