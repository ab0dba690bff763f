package viewer

import (
	"math"
	"slices"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// The commands of the timeline that have a button.
const (
	showTracks command = "Hide or show the tracks"
	fadeIn     command = "Fade in"
	fadeOut    command = "Fade out"
)

func (v *Viewer) keyframeBindings() bindingGroup {
	w := v.work
	open := w != nil
	chosen := open && w.selected >= 0
	return bindingGroup{"Keyframes", []binding{
		{"K", "Keyframe the layer's place", chosen, func() { v.toggleKeyframe("at") }},
		{"[", "Previous keyframe", chosen, func() { w.stepKeyframe(-1) }},
		{"]", "Next keyframe", chosen, func() { w.stepKeyframe(1) }},
		{"I", fadeIn, chosen, func() { v.fade(true) }},
		{"O", fadeOut, chosen, func() { v.fade(false) }},
		{"L", showTracks, open, func() { w.strip.toggle() }},
	}}
}

// A track is a setting of the selected layer that has keyframes.
type track struct {
	key, label string
	keyframes  []editor.Keyframe
}

type trackCache struct {
	scene     *timeline.Scene
	layer     int
	keyframes map[string][]editor.Keyframe
}

// keyframes has an entry for each of the selected layer's settings that takes them.
func (w *work) keyframes() map[string][]editor.Keyframe {
	c := &w.strip.tracks
	if now := w.doc.Scene(); c.scene != now || c.layer != w.selected {
		if c.layer != w.selected {
			w.strip.picked = ""
		}
		*c = trackCache{now, w.selected, w.doc.Keyframes(w.selected)}
	}
	return c.keyframes
}

func (w *work) tracks() (tracks []track) {
	for key, keyframes := range w.keyframes() {
		if len(keyframes) > 0 {
			tracks = append(tracks, track{key, scenedoc.LabelOf(key), keyframes})
		}
	}
	slices.SortFunc(tracks, func(a, b track) int { return strings.Compare(a.key, b.key) })
	return tracks
}

// keyframeHere returns the time of a setting's keyframe on the frame on show or, with none, the frame's own.
func (w *work) keyframeHere(key string) (time float64, found bool) {
	for _, k := range w.keyframes()[key] {
		if w.frameOf(k.Time) == w.head.frame {
			return k.Time, true
		}
	}
	if round := math.Floor(exact.Mul(w.time(), 10)) / 10; w.time()-round < 0.005 && w.frameOf(round) == w.head.frame {
		return round, false // 2, and not the 2.002 of 29.97 frames a second
	}
	return w.time(), false
}

// drawKeyframeButton draws nothing for a setting that takes no keyframes.
func (v *Viewer) drawKeyframeButton(a ui.Area, key string) {
	s, w := &v.screen, v.work
	keyframes, takes := w.keyframes()[key]
	if !takes {
		return
	}
	_, isHere := w.keyframeHere(key)
	tip := ui.Pick(isHere, "Remove this keyframe", "Add a keyframe here") + " (" + key + ")"
	hot := s.Region(ui.Region{Rect: a, Grip: ui.Pushed, Tip: tip, Click: func() { v.toggleKeyframe(key) }})
	s.Icon(a, ui.Pick(isHere, ui.Diamond, ui.HollowDiamond), ui.Pick(hot, ui.Bright, ui.Pick(len(keyframes) > 0, ui.Accent, ui.Faint)))
}

func (v *Viewer) toggleKeyframe(key string) {
	w := v.work
	w.head.playing = false
	if time, isHere := w.keyframeHere(key); isHere {
		v.accepted(w.doc.RemoveKeyframe(w.selected, key, time))
	} else if v.accepted(w.doc.AddKeyframe(w.selected, key, time)) {
		w.showTrack(key)
	}
}

// deleteKeyframe removes the keyframe that was last clicked, and reports whether
// one was. If so, the layer is not what the user means to delete.
func (v *Viewer) deleteKeyframe() bool {
	v.refresh()
	w := v.work
	time, isHere := w.keyframeHere(w.strip.picked)
	if isHere {
		v.accepted(w.doc.RemoveKeyframe(w.selected, w.strip.picked, time))
	}
	w.strip.picked = ""
	return isHere
}

func (w *work) showTrack(key string) {
	w.strip.open, w.strip.decided = true, true
	w.strip.list.Reveal(slices.IndexFunc(w.tracks(), func(t track) bool { return t.key == key }), trackRows-1)
}

// stepKeyframe goes to the nearest of the selected layer's keyframes in one direction.
func (w *work) stepKeyframe(way int) {
	nearest := math.MaxInt
	for _, track := range w.tracks() {
		for _, k := range track.keyframes {
			if distance := way * (w.frameOf(k.Time) - w.head.frame); distance > 0 {
				nearest = min(nearest, distance)
			}
		}
	}
	if nearest < math.MaxInt {
		w.pauseAt(w.head.frame + way*nearest)
	}
}

// fade leaves the playhead where the layer is at its full level, so that it is still seen.
func (v *Viewer) fade(in bool) {
	w := v.work
	if key, full, err := w.doc.Fade(w.selected, in); v.accepted(err) {
		w.showTrack(key)
		v.refresh()
		w.pauseAt(w.frameOf(full))
	}
}
