package viewer

import (
	"math"

	"example.com/glview/internal/viewer/editor"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/timeline"
)

// drawTracks shows when the selected layer is seen, and a row for each of its settings that has keyframes.
// Where a row has nothing to hold, the pointer acts as it does on lane.
func (v *Viewer) drawTracks(a ui.Area, labelWidth int, lane ui.Region) {
	s, w, t := &v.screen, v.work, &v.work.strip
	hint := func(row ui.Area, words string) {
		s.Text(ui.Box(t.left+laneMargin, row.Min.Y+2, t.width, trackHeight), words, ui.Small, ui.Faint, ui.Start)
	}
	if w.selected < 0 {
		hint(a, "Select a layer to time it, fade it and give it keyframes.")
		return
	}
	lanesOf := func(row ui.Area) ui.Region {
		r := lane
		r.Rect.Min.Y, r.Rect.Max.Y = row.Min.Y, row.Max.Y
		return r
	}
	top, tracks := a.Top(trackHeight), w.tracks()
	v.drawLayerLabel(top.Left(labelWidth))
	v.drawSpan(top)
	if len(tracks) == 0 {
		hint(a, "To animate a setting: click its diamond, move the playhead, and change it.")
		return
	}
	s.List(a, &t.list, len(tracks), trackHeight, func(i int, row ui.Area) {
		v.drawTrackLabel(row.Left(labelWidth), tracks[i])
		r := lanesOf(row)
		r.Double = func() { v.toggleKeyframe(tracks[i].key) }
		s.Region(r)
		v.drawKeyframes(row, tracks[i])
	})
	spare := a
	spare.Top(len(tracks) * trackHeight)
	s.Region(lanesOf(spare))
}

func (v *Viewer) drawLayerLabel(a ui.Area) {
	s := &v.screen
	a.Left(ui.Margin)
	a.Right(8)
	for _, name := range []command{fadeOut, fadeIn} {
		b := v.button(name, ui.NoIcon)
		b.Fill = ui.Raised
		s.Button(a.Right(s.ButtonWidth(b)-6).Pad(0, 1), b)
		a.Right(4)
	}
	s.Text(a, "Layer", ui.Body, ui.Dim, ui.Start)
}

// timeDrag returns a region that drags something of the selected layer's from a time to others.
func (v *Viewer) timeDrag(a ui.Area, tip string, time float64, to func(*editor.Gesture, float64)) ui.Region {
	w := v.work
	var g *editor.Gesture
	var from ui.Point
	var hand steadyHand
	return ui.Region{
		Rect: a, Tip: tip, Grip: ui.Slid, Release: w.letGo,
		Press: func(p ui.Point) { g, from, hand, w.head.playing = v.grab(w.selected), p, v.steadyHand(), false },
		Drag: func(p ui.Point) {
			if hand.drags(p) {
				to(g, time+v.timeAt(p)-v.timeAt(from))
			}
		},
	}
}

func (v *Viewer) drawTrackLabel(a ui.Area, track track) {
	s, w := &v.screen, v.work
	a = a.Pad(8, 0)
	v.drawKeyframeButton(a.Left(24), track.key)
	if keys := track.keyframes; len(keys) > 1 {
		next := 1 // the end of the stretch that the playhead is in
		for next < len(keys)-1 && w.frameOf(keys[next].Time) < w.head.frame {
			next++
		}
		curves := a.Right(3*26).Pad(0, 2)
		for _, c := range []struct {
			curve timeline.Curve
			icon  ui.Icon
			tip   string
		}{
			{timeline.Linear, ui.Linear, "Linear: at a steady speed"},
			{timeline.Ease, ui.Ease, "Ease: starting and stopping gently"},
			{timeline.Hold, ui.Hold, "Hold: no change, then a jump"},
		} {
			s.Button(curves.Left(26), ui.Button{
				Icon: c.icon, On: keys[next].Curve == c.curve, Tip: c.tip + ", from " + clock(keys[next-1].Time) + " to " + clock(keys[next].Time),
				Click: func() { v.accepted(w.doc.SetCurve(w.selected, track.key, keys[next].Time, c.curve)) },
			})
		}
	}
	s.Text(a.Pad(4, 0), track.label, ui.Body, ui.Dim, ui.Start)
}

func (v *Viewer) drawKeyframes(row ui.Area, track track) {
	s, w, t := &v.screen, v.work, &v.work.strip
	middle, now := row.Centre(0, 2).Min.Y, w.time()
	first, last := t.x(track.keyframes[0].Time), t.x(track.keyframes[len(track.keyframes)-1].Time)
	s.Fill(ui.Box(first, middle, last-first, 2), ui.Chosen)
	drawn := math.MinInt / 2
	for _, k := range track.keyframes {
		x, isHere := t.x(k.Time), w.frameOf(k.Time) == w.head.frame
		if !t.shows(k.Time) || x-drawn < 3 && !isHere { // thousands would be one smear
			continue
		}
		drawn = x
		r := v.timeDrag(ui.Box(x-7, row.Min.Y, 15, row.Dy()), track.label+" at "+clock(k.Time)+": drag to move, or click and Delete", k.Time, func(g *editor.Gesture, time float64) {
			time = max(v.snapTime(time, now), w.doc.Span(w.selected).Earliest)
			if g.MoveKeyframe(track.key, k.Time, time) == nil { // it passes over another's place
				w.pauseAt(w.frameOf(time))
			}
		})
		grab := r.Press
		r.Press = func(p ui.Point) {
			grab(p)
			t.picked = track.key
			w.pauseAt(w.frameOf(k.Time))
		}
		hot := s.Region(r)
		s.Icon(ui.Box(x-7, row.Min.Y, 16, row.Dy()), ui.Diamond, ui.Pick(hot || isHere && t.picked == track.key, ui.Bright, ui.Accent))
	}
}
