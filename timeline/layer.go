package timeline

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// playingLayer is a layer and the memory that its frames point into. What it
// keeps from one frame to the next saves work and never changes a result.
type playingLayer struct {
	*Layer
	Still    // the layer's own, or what was last loaded in its place
	canvas   image.Point
	pictures pictureLoader

	key            scene.Key
	screen         scene.ScreenKey
	fog            scene.Fog
	origin, anchor scene.Point

	crowd   crowd
	caption caption
	labels  labels
	turning turning
}

func newPlayingLayer(l *Layer, canvas image.Point) *playingLayer {
	return &playingLayer{Layer: l, Still: l.Still, canvas: canvas, crowd: newCrowd(l.Instances)}
}

func (l *playingLayer) inherit(old *playingLayer) {
	if l.Text == old.Text {
		l.caption = old.caption
	}
	if l.Instances == old.Instances {
		l.labels.letterings = old.labels.letterings
	}
	if l.loads() && sameClip(l.Clip, old.Clip) && sameClip(l.Source, old.Source) {
		l.pictures.inherit(&old.pictures)
		l.Still = old.Still
	}
}

func (l *playingLayer) close() { l.pictures.close() }

// show appends the layer as a renderer takes it, and then its labels.
func (l *playingLayer) show(out []scene.Layer, time float64) (_ []scene.Layer, err error) {
	if l.loads() {
		if l.Still, err = l.pictures.get(l.Layer, time); err != nil {
			return nil, err
		}
	}
	at := len(out)
	out = append(out, l.lookAt(time))
	var visible bool
	if l.Fog != nil {
		visible = l.setFog(&out[at], time)
	} else if visible, err = l.place(&out[at], time); err != nil {
		return nil, err
	}
	if !visible {
		return out[:at], nil
	}
	if l.crowd.Labelled() {
		if out, err = l.showLabels(out, time); err != nil {
			return nil, err
		}
	}
	if l.Text != "" {
		if err := l.setMatte(&out[at]); err != nil {
			return nil, err
		}
	}
	return out, l.snapToHeadings(&out[at])
}

// lookAt returns all of the layer but its geometry and its text.
func (l *playingLayer) lookAt(time float64) scene.Layer {
	drawn := scene.Layer{
		Picture: l.Picture, Sheet: l.Sheet, Key: l.Key, Mask: l.Mask, AndMask: l.AndMask,
		Color: color.NRGBA(l.Color.At(time)), Blend: l.Blend, Filter: l.Filter,
		Fade: scene.Opacity(float64(l.Opacity.atOr(time, 1))),
	}
	if l.Inverts {
		drawn.Blend = scene.Xor
	}
	if l.Key != nil && len(l.Tolerance) > 0 {
		l.key = scene.Key{Color: l.Key.Color, Tolerance: uint8(exact.Round(float64(l.Tolerance.At(time))))}
		drawn.Key = &l.key
	}
	if l.Shot != nil {
		l.screen = l.Screen.at(time, l.Shot)
		drawn.Screen = &l.screen
	}
	return drawn
}

// place sets the layer's geometry, and reports whether it is anywhere.
func (l *playingLayer) place(drawn *scene.Layer, time float64) (bool, error) {
	if l.Text != "" {
		if err := l.caption.measure(l.Text, float64(l.FontSize.atOr(time, TextSize))); err != nil {
			return false, err
		}
	}
	common, visible := l.setShape(drawn, time)
	if !visible {
		return false, nil
	}
	if err := l.crowd.seek(time); err != nil {
		return false, err
	}
	drawn.Placements = l.crowd.place(common, time)
	if l.crowd.faded { // the placements hold the product, which is rounded once
		drawn.Fade = 0
	}
	return len(drawn.Placements) > 0, nil
}
