package timeline

import (
	"cmp"
	"math"
	"slices"
)

// A Sound is the part of a file that a layer plays, starting at the layer's From.
type Sound struct {
	Path   string
	Tracks []SoundTrack // the main one first

	Origin       float64 // the file's first frame, or else its first sample, on its own clock
	Skip, Length float64 // the seconds after Origin to leave out, and then to play
	Loop         bool

	// Feed, unless nil, takes the place of the file. It has the scene's own time.
	Feed SoundFeed

	// Volume multiplies the samples. With none, the sound fades as its layer does.
	Volume Track[Number]
}

// A SoundTrack is one of a file's streams of sound.
type SoundTrack struct {
	Stream     int    // its number among all the file's streams
	Codec      string // ffmpeg's name for it
	Channels   int
	Speakers   bool    // whether the file says where each channel belongs
	Rate       int     // samples a second
	Language   string  // empty if it is not stated
	Start, End float64 // in seconds, on the file's own clock
	Gaps       bool    // whether samples are missing between the two
	Restarts   bool    // whether the clock starts again, as where recordings were joined
}

// Cues returns all that is heard, earliest first, and when the scene's sound ends.
// That is with its last frame or, if it has no Duration, with a clip's sound
// that outlasts the pictures.
func (s *Scene) Cues() (cues []Cue, end float64) {
	end = s.Time(s.Frames())
	cues = scope{until: math.Inf(1)}.cues(nil, s.Layers)
	for _, c := range cues {
		if s.Duration == 0 && !c.Loop {
			end = max(end, c.Until)
		}
	}
	for i := range cues {
		cues[i].Until = min(cues[i].Until, end)
	}
	cues = slices.DeleteFunc(cues, func(c Cue) bool { return c.Until < c.From+slack })
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.From, b.From) })
	return joinDoubles(cues), end
}

// A scope is what a list of layers inherits from whatever holds it.
type scope struct {
	origin, until float64 // in the scene: the layers' time 0, and when they are gone
	levels        []level
}

// span returns when a layer is in the scene.
func (in scope) span(l *Layer) (from, until float64) {
	own := l.ownSpan()
	return in.origin + own.from, min(in.origin+own.until, in.until)
}

// within returns the scope of the layers in l's group or mask.
func (in scope) within(l *Layer) scope {
	from, until := in.span(l)
	return scope{from, until, in.levels}
}

func (in scope) cues(cues []Cue, layers []Layer) []Cue {
	for i := range layers {
		l := &layers[i]
		if g := l.Group; g != nil && !mutes(g.Volume) {
			inside := in.within(l)
			inside.levels = in.levelsOf(g.Volume, l.Opacity)
			cues = inside.cues(cues, g.Layers)
		}
		if l.Sound == nil || mutes(l.Sound.Volume) {
			continue
		}
		from, until := in.span(l)
		if !l.Sound.Loop {
			until = min(until, from+l.Sound.Length)
		}
		only := cuePart{span{from, until}, in.levelsOf(l.Sound.Volume, l.Opacity)}
		cues = append(cues, Cue{l.Sound, from, until, []cuePart{only}})
	}
	return cues
}

// levelsOf adds a layer's level to those that it inherits. An opacity that
// stays the same is no dissolve, so a faint or hidden clip is heard in full.
func (in scope) levelsOf(volume, opacity Track[Number]) []level {
	own := level{volume, in.origin, 1}
	if len(volume) == 0 {
		own = level{opacity, in.origin, peak(opacity)}
	}
	if !slices.ContainsFunc(own.track, func(k Keyframe[Number]) bool { return float64(k.Value) != own.full }) {
		return in.levels
	}
	return append(slices.Clip(in.levels), own)
}

func mutes(volume Track[Number]) bool { return len(volume) > 0 && peak(volume) == 0 }

func peak(track Track[Number]) (most float64) {
	for _, key := range track {
		most = max(most, float64(key.Value))
	}
	return most
}
