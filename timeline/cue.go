package timeline

import (
	"slices"

	"example.com/glview/internal/base/exact"
)

// A Cue is a sound and its place in a scene.
type Cue struct {
	*Sound
	From, Until float64 // in seconds from the start of the scene

	layers []cuePart // that play it in step
}

// A cuePart is when one layer plays a cue, and how loud.
type cuePart struct {
	span
	levels []level // multiplied together
}

// A level is a track that scales a sound.
type level struct {
	track  Track[Number]
	origin float64 // the time in the scene from which its keyframes count
	full   float64 // the value that leaves the sound as it is
}

// Gain returns the factor for the cue's samples at a time in the scene: that of
// the loudest layer that is playing it.
func (c *Cue) Gain(time float64) (loudest float64) {
	held := min(max(time, c.From), c.Until) // rounding to samples may ask just outside
	for _, p := range c.layers {
		if held < p.from || held > p.until {
			continue
		}
		gain := 1.0
		for _, l := range p.levels {
			gain = exact.Mul(gain, float64(l.track.At(time-l.origin))/l.full)
		}
		loudest = max(loudest, gain)
	}
	return loudest
}

// AtOwnLevel reports whether the gain is always 1.
func (c *Cue) AtOwnLevel() bool {
	return !slices.ContainsFunc(c.layers, func(p cuePart) bool { return len(p.levels) > 0 })
}

// joinDoubles makes one cue of those that play the same samples at the same
// time, as a clip and its own blurred backdrop do. The cues are in order.
func joinDoubles(cues []Cue) []Cue {
	type step struct {
		path             string
		start, skip, lap float64 // the last two only for a loop
	}
	latest, joined := map[step]int{}, cues[:0]
	for _, c := range cues {
		key := step{path: c.Path, start: exact.Round(exact.Mul(c.From-c.Skip, 1e6))}
		if c.Feed != nil {
			key.start = 0
		}
		if c.Loop {
			key.skip, key.lap = c.Skip, c.Length
		}
		i, found := latest[key]
		if !found || c.From > joined[i].Until-slack {
			latest[key], joined = len(joined), append(joined, c)
			continue
		}
		first, longer := &joined[i], *joined[i].Sound
		longer.Length = max(longer.Length, c.Skip+c.Length-longer.Skip)
		first.Sound, first.Until, first.layers = &longer, max(first.Until, c.Until), append(first.layers, c.layers...)
	}
	return joined
}
