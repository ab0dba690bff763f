package editor

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// ColourAt returns the colour that a layer's file stores under a canvas pixel,
// keyed out or not. It is false where the layer has no picture.
func (d *Document) ColourAt(layer int, at image.Point, time float64) (color.NRGBA, bool) {
	whole := d.Scene()
	if layer < 0 || layer >= len(whole.Layers) || whole.Layers[layer].Picture == nil {
		return color.NRGBA{}, false
	}
	// A key sees colours before their profile is applied. A clear one removes
	// nothing, and a layer that refuses it is read that way already.
	alone := *whole
	if whole.Layers[layer].Shot == nil { // a screen is seen with its profile
		if keyed, err := d.draft.Set(layer, "key", color.NRGBA{}, time); err == nil {
			alone = *keyed.Scene()
		}
	}
	l := alone.Layers[layer]
	if !l.CellByHeading {
		l.Headings = 0 // a sheet of headings holds filtered colours
	}
	alone.Layers, alone.Duration = append(alone.Layers[:0:0], l), whole.Time(whole.Frames())
	player := alone.Play()
	defer player.Close()
	frame, err := player.Frame(min(alone.FrameAt(time), alone.Frames()-1))
	if err != nil || len(frame.Layers) == 0 || frame.Layers[0].Picture == nil {
		return color.NRGBA{}, false
	}
	return texelUnder(&frame.Layers[0], frame.Size, at)
}

// texelUnder looks in the topmost of a layer's placements that covers a pixel.
func texelUnder(l *scene.Layer, canvas, at image.Point) (color.NRGBA, bool) {
	shape, placements := warp.ShapeOf(l, canvas), l.Appearances()
	for i := len(placements) - 1; i >= 0; i-- {
		p := &placements[i]
		pose := shape.Pose(p)
		if p.Fade == 255 || !at.In(pose.Bounds(canvas)) {
			continue
		}
		m := pose.Map(shape.Cell)
		u, v := m.Texel(at.X, at.Y)
		cell := l.Sheet.Rect(l.Picture.Size(), int(p.Cell))
		if texel := cell.Min.Add(image.Pt(int(u>>pixel.TexelBits), int(v>>pixel.TexelBits))); texel.In(cell) {
			c := l.Picture.Row(texel.Y)[texel.X]
			c.A = 255 // a key looks at red, green and blue only
			return c, true
		}
	}
	return color.NRGBA{}, false
}
