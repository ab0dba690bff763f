package timeline

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/warp"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/scene"
)

// playingLayer is a layer and the memory that its frames point into. What it
// keeps from one frame to the next saves work and never changes a result.
type playingLayer struct {
	*Layer
	Still    // the layer's own, or what was last loaded in its place
	stage    stage
	canvas   image.Point // the size of the stage's area, which is what placements are measured in
	pictures pictureLoader

	key            scene.Key
	screen         scene.ScreenKey
	fog            scene.Fog
	origin, anchor scene.Point

	crowd   crowd
	font    *fonts.Font
	resting restingTime
	caption caption
	labels  labels
	trails  trails
	turning turning

	index       int32        // in its list
	declutterer *declutterer // of that list

	content, matte *playingGroup // of Group and MaskGroup, once the layer has started
}

func newPlayingLayer(l *Layer, on stage) *playingLayer {
	return &playingLayer{Layer: l, Still: l.Still, stage: on, canvas: on.area.Size(), crowd: newCrowd(l.Instances)}
}

// open readies the layer's groups.
func (l *playingLayer) open() {
	if g := l.Group; g != nil {
		l.content = &playingGroup{playlist: newPlaylist(g.Layers, g.stageIn(l.stage, l.Layer))}
	}
	if g := l.MaskGroup; g != nil {
		l.matte = &playingGroup{playlist: newPlaylist(g.Layers, stageOf(g.Size))}
	}
}

func (l *playingLayer) inherit(old *playingLayer) {
	if l.HasText() {
		l.caption = old.caption
	}
	if l.Instances == old.Instances {
		l.labels.letterings = old.labels.letterings
	}
	if l.loads() && sameClip(l.Clip, old.Clip) && sameClip(l.Source, old.Source) {
		l.pictures.inherit(&old.pictures)
		l.Still = old.Still
	}
	if l.content != nil && old.content != nil {
		l.content.inherit(old.content.playlist)
	}
	if l.matte != nil && old.matte != nil {
		l.matte.inherit(old.matte.playlist)
	}
}

func (l *playingLayer) close() {
	l.pictures.close()
	for list := range l.lists {
		list.close()
	}
}

// show appends the layer's trails, the layer as a renderer takes it, and then its labels.
func (l *playingLayer) show(out []scene.Layer, time float64) (_ []scene.Layer, err error) {
	if l.loads() {
		if l.Still, err = l.pictures.get(l.Layer, time); err != nil {
			return nil, err
		}
	}
	if l.Feed != nil {
		if l.Still, err = l.Feed.Now(); err != nil {
			return nil, err
		}
	}
	if len(l.Trail.Seconds) > 0 {
		if out, err = l.showTrails(out, time); err != nil {
			return nil, err
		}
	}
	at := len(out)
	out = append(out, l.lookAt(time))
	l.setEffects(&out[at].Effects, time)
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
	if l.HasText() {
		if err := l.drawText(&out[at], time); err != nil {
			return nil, err
		}
	}
	if err := l.snapToHeadings(&out[at]); err != nil {
		return nil, err
	}
	return out, l.showGroups(&out[at], time)
}

// lookAt returns all of the layer but its geometry and its text.
func (l *playingLayer) lookAt(time float64) scene.Layer {
	drawn := scene.Layer{
		Picture: l.Picture, Sheet: l.Sheet, Key: l.Key, Mask: l.Mask, AndMask: l.AndMask,
		Color: color.NRGBA(l.Color.At(time)), Blend: l.Blend, Filter: l.Filter,
		Fade: scene.Opacity(l.opacityAt(time)), Tint: scene.TintOf(l.tintAt(time)),
	}
	if l.Group != nil { // its frame is filled in once it is known to show
		l.content.frame.Size = l.Group.Size
		drawn.Group = &l.content.frame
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
	if l.HasText() {
		if err := l.layOutText(time); err != nil {
			return false, err
		}
	}
	common, visible := l.setShape(drawn, time)
	if !visible {
		return false, nil
	}
	now := l.waypointTime(time)
	if err := l.crowd.seek(now); err != nil {
		return false, err
	}
	drawn.Placements = l.crowd.place(&common, now)
	if len(l.Map) > 0 {
		size := vecOf(warp.ShapeOf(drawn, l.canvas).Size).times(common.scale)
		drawn.Placements = common.view.repeat(drawn.Placements, size.length(), l.canvas)
	}
	if l.crowd.faded { // the placements hold the product, which is rounded once
		drawn.Fade = 0
	}
	return len(drawn.Placements) > 0, nil
}
