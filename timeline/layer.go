package timeline

import (
	"image"
	"image/color"
	"reflect"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// playingLayer is a layer and the memory that its frames point into. What it
// keeps from one frame to the next saves work and never changes a result.
type playingLayer struct {
	*Layer
	canvas  image.Point
	clip    ClipReader
	reading bool // clip has been read since it was opened

	key            scene.Key
	screen         scene.ScreenKey
	fog            scene.Fog
	origin, anchor scene.Point

	crowd   crowd
	text    lettering
	labels  []label
	turning turning
}

func (l *playingLayer) start(layer *Layer, canvas image.Point) {
	l.Layer, l.canvas = layer, canvas
	if l.Clip != nil {
		l.clip = l.Clip.Open()
	}
	l.crowd = newCrowd(l.Instances)
	l.labels = newLabels(l.crowd.Instances)
}

func (l *playingLayer) inherit(old *playingLayer) {
	if l.Text == old.Text {
		l.text = old.text
	}
	if l.Instances == old.Instances {
		for i := range l.labels {
			l.labels[i].lettering = old.labels[i].lettering
		}
	}
	if l.Clip != nil && reflect.ValueOf(l.Clip).Comparable() && l.Clip == old.Clip {
		l.clip, old.clip, l.reading = old.clip, l.clip, old.reading
	}
	if l.keepsItsLook() && old.keepsItsLook() && l.look() == old.look() {
		l.turning.tried, l.turning.sheet = old.turning.tried, old.turning.sheet
	}
}

func hidden() scene.Layer { return scene.Layer{Placements: []scene.Placement{}} }

func hide(layers []scene.Layer) {
	for i := range layers {
		layers[i] = hidden()
	}
}

// show writes the layer as a renderer takes it, and then its labels.
func (l *playingLayer) show(out []scene.Layer, time float64) error {
	if !l.onScreen(time) {
		if l.reading { // or clips that follow one another would each leave a decoder running
			l.clip.Close()
			l.clip, l.reading = l.Clip.Open(), false
		}
		hide(out)
		return nil
	}
	drawn := &out[0]
	if err := l.setLook(drawn, time); err != nil {
		return err
	}
	if l.Fog != nil {
		l.setFog(drawn, time)
		return nil
	}
	common, visible := l.setShape(drawn, time)
	if !visible {
		hide(out)
		return nil
	}
	drawn.Placements = l.crowd.place(common, time)
	if l.crowd.faded { // the placements hold the product, which is rounded once
		drawn.Fade = 0
	}
	if err := l.showLabels(out[1:], drawn, time); err != nil {
		return err
	}
	return l.snapToHeadings(drawn)
}

// setLook sets all but the layer's geometry.
func (l *playingLayer) setLook(drawn *scene.Layer, time float64) (err error) {
	still := l.Still
	if l.reading = l.clip != nil; l.reading {
		if still, err = l.clip.Read(l.poseAt(time)); err != nil {
			return err
		}
	}
	*drawn = scene.Layer{
		Picture: still.Picture, Sheet: l.Sheet, Key: still.Key, Mask: still.Mask, AndMask: still.AndMask,
		Color: color.NRGBA(l.Color.At(time)), Blend: l.Blend, Filter: l.Filter,
		Fade: scene.Opacity(float64(l.Opacity.atOr(time, 1))),
	}
	if still.Inverts {
		drawn.Blend = scene.Xor
	}
	if still.Key != nil && len(l.Tolerance) > 0 {
		l.key = scene.Key{Color: still.Key.Color, Tolerance: uint8(exact.Round(float64(l.Tolerance.At(time))))}
		drawn.Key = &l.key
	}
	if still.Shot != nil {
		l.screen = l.Screen.at(time, still.Shot)
		drawn.Screen = &l.screen
	}
	if l.Text != "" {
		err = l.text.set(l.Text, float64(l.FontSize.atOr(time, TextSize)), false)
		drawn.Mask = l.text.matte
	}
	return err
}
