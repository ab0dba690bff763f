package editor

import (
	"cmp"
	"image"
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// ColourAt returns the colour that a layer's file stores under a canvas pixel,
// keyed out or not. It is false where the layer has no picture.
func (d *Document) ColourAt(layer int, at image.Point, time float64) (color.NRGBA, bool) {
	layers, whole := d.Layers(time), d.Scene()
	if layer < 0 || layer >= len(layers) || layers[layer].Layer.Picture == nil {
		return color.NRGBA{}, false
	}
	// A key sees colours before their profile is applied. A clear one removes
	// nothing, and a layer that refuses it is read that way already.
	if !layers[layer].Layer.KeysScreen() { // a screen is seen with its profile
		if keyed, err := d.draft.Set(layer, "key", color.NRGBA{}, time); err == nil {
			layers = keyed.Layers(time)
		}
	}
	alone := *whole
	alone.Layers, alone.Duration = isolated(layers, layer), whole.Time(whole.Frames())
	player := alone.Play()
	defer player.Close()
	frame, err := player.Frame(min(alone.FrameAt(time), alone.Frames()-1))
	for ; err == nil && len(frame.Layers) > 0; layer = layers[layer].Parent {
		l := &frame.Layers[0]
		if layers[layer].Parent < 0 {
			return colourUnder(l, frame.Size, at)
		}
		inner := cmp.Or(l.MaskGroup, l.Group)
		at, frame = Inside(l, len(l.Appearances())-1, frame.Size, inner).Pixel(at), inner
	}
	return color.NRGBA{}, false
}

// isolated returns a list that has one layer, within the groups that hold it.
func isolated(layers []Layer, layer int) []timeline.Layer {
	l := *layers[layer].Layer
	l.MaskGroup = nil
	if !l.CellByHeading {
		l.Headings = 0 // a sheet of headings holds filtered colours
	}
	for inner := layers[layer]; inner.Parent >= 0; inner = layers[inner.Parent] {
		holder := *layers[inner.Parent].Layer
		group := &holder.MaskGroup
		if !inner.IsMask {
			group, holder.MaskGroup = &holder.Group, nil
		}
		*group = new(**group)
		(*group).Layers = []timeline.Layer{l}
		l = holder
	}
	return []timeline.Layer{l}
}

// colourUnder looks in the topmost of a layer's placements that covers a pixel.
func colourUnder(l *scene.Layer, canvas, at image.Point) (color.NRGBA, bool) {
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
