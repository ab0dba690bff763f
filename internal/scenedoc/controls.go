package scenedoc

import (
	"image/color"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// This file holds what a control needs and the table of keys does not say. A
// key that it does not name gets its type's zero value and its schema's range.

// idle reports whether a key that the table allows would do nothing here.
func (s layerView) idle(name string) bool {
	l := s.layer
	labelled := l.Instances != nil && l.Instances.Labelled()
	switch name {
	case "color":
		return false
	case "font", "font_size", "align", "outline", "box":
		return !s.hasText() && !labelled
	case "outline_color":
		return len(l.TextStyle.Outline) == 0
	case "label", "tint_by": // they name columns, which a control does not know
		return true
	case "label_color", "label_outline", "declutter":
		return !labelled
	case "speed", "trail":
		return l.Instances == nil || !l.Instances.Moves()
	case "gap", "zone": // neither suits a slider
		return true
	case "cell":
		return l.Cells() == 1 || s.cell.follows || clip.IsVideo(l.Clip) && s.keepsOwnPace()
	case "rate":
		return l.Poses() == 1 || clip.IsVideo(l.Clip) && s.keepsOwnPace()
	case "loop":
		return l.Rate == 0 && l.CellEnds == nil && !s.audio.given()
	case "sound":
		return !s.hasSound
	case "volume":
		return !s.audio.given() && (!s.hasSound || s.isMuted()) && (!s.layers.given() || s.inMask)
	case "trim":
		return !s.isVideo && !s.audio.given() && !s.subtitles.given()
	case "text", "clock", "subtitles", "and_mask", "instances": // they would make it another kind of layer
		written, _ := s.slotOf(name)
		return written == nil
	case "rotate":
		return l.FacePath || s.isBackdrop
	case "step":
		return !s.step.given() || s.cell.follows
	case "inset":
		return !s.isAtEdge() || s.isBackdrop
	case "width", "height": // a pane has its size
		return s.isBackdrop || s.layerKind() == paneLayer && !s.width.given() && !s.height.given()
	case "size":
		return s.isBackdrop || s.layerKind() == paneLayer && !s.paneSize.given() && (s.width.given() || s.height.given())
	case "sheet":
		return !s.sheet.given()
	case "tolerance":
		return s.keysIndex() || s.keysScreen()
	case "key", "opacity", "blend", "tint":
		return l.Inverts || s.isBackdrop || name == "tint" && s.tint.follows
	case "filter":
		return l.AndMask != nil || s.andMask.given() || s.isBackdrop
	}
	return s.isBackdrop
}

// choices lists the words that a key takes, the default first, or returns nil.
func (s layerView) choices(k key) []string {
	words, _ := k.value.schema()["enum"].([]string)
	switch k.name {
	case "fit", "align":
		return append([]string{None}, words...)
	case "step":
		words = []string{None, "1", "5", "10", "15", "22.5", "30", "45", "90"}
		if written := plainWord(s.step.entry.value.Value); !slices.Contains(words, written) {
			words = append(words, written)
		}
	case "blend":
		return slices.DeleteFunc(slices.Clone(words), func(w string) bool {
			return w != scene.Over.String() && (w == scene.Xor.String()) != s.andMask.given()
		})
	}
	return words
}

// usual returns the value of a key that is absent, or nil if that is zero.
func (s layerView) usual(name string) any {
	l, canvas := s.layer, vecOf(s.canvas)
	switch name {
	case "opacity", "scale", "clip_white", "spill", "volume":
		return 1.0
	case "screen":
		if shot := l.Present().Shot; shot != nil {
			return shot.Color
		}
		return color.NRGBA{A: 255} // a live source has shown none yet
	case "size":
		return vecOf(s.ownSize())
	case "width", "height":
		upright := *l
		upright.Rotate, upright.Scale, upright.Instances, upright.FacePath = nil, nil, nil, false
		upright.Width, upright.Height, upright.Size = heldAt(l.Width, s.time), heldAt(l.Height, s.time), heldAt(l.Size, s.time)
		size := vecOf(upright.Bounds(s.canvas).Size())
		return map[string]any{"width": size.X, "height": size.Y}[name]
	case "tint":
		return color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	case "at":
		return l.Place(s.time)
	case "anchor":
		spot, own := l.Anchor.At(s.time), vecOf(s.ownSize())
		if len(l.Anchor) == 0 && l.Instances == nil { // it turns about its centre
			spot.Share = timeline.Vec{X: 0.5, Y: 0.5}
		}
		return timeline.Vec{X: exact.Mul(spot.Share.X, own.X) + spot.Pixels.X, Y: exact.Mul(spot.Share.Y, own.Y) + spot.Pixels.Y}
	case "origin":
		return timeline.Vec{X: canvas.X / 2, Y: canvas.Y}
	case "color":
		return color.NRGBA(l.Color.At(s.time))
	case "label_color", "label_outline":
		ink, outline := l.LabelColors(s.time)
		return map[string]any{"label_color": color.NRGBA(ink), "label_outline": color.NRGBA(outline)}[name]
	case "outline":
		return float64(l.TextStyle.Outline.At(s.time))
	case "outline_color":
		return color.NRGBA(l.TextOutlineColor(s.time))
	case "font_size":
		if s.subtitles.given() {
			return float64(l.FontSize.At(s.time))
		}
		if s.hasText() {
			return float64(timeline.TextSize)
		}
		return float64(timeline.LabelSize)
	case "speed":
		if l.Clock == nil {
			return 1.0
		}
		return float64(l.Clock.Speed.At(s.time))
	case "trail_width":
		return float64(timeline.TrailWidth)
	case "trail_color":
		return l.TrailColor(s.time)
	case "declutter":
		return l.Declutter
	case "sound":
		return true
	case "loop":
		return !l.Once && !s.audio.given()
	case "rate":
		return l.Rate
	case "until":
		_, most := s.span(key{name: name})
		return most
	case "density":
		return s.fogSettings().UsualDensity()
	case "end":
		return s.fogSettings().Farthest()
	}
	return nil
}

// heldAt returns a track that stays at what another is at one time.
func heldAt[T timeline.Value[T]](t timeline.Track[T], time float64) timeline.Track[T] {
	if len(t) == 0 {
		return nil
	}
	return timeline.Fixed(t.At(time))
}

func (s layerView) fogSettings() fog.Settings {
	f := scene.Fog{Falloff: s.fog.value}
	if origin := s.layer.Fog.Origin; len(origin) > 0 {
		at := origin.At(s.time)
		f.Origin = new(scene.Pt(at.X, at.Y))
	}
	return fog.Describe(&f, 255, s.canvas, s.layer.Fog.Depth)
}
