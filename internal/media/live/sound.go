package live

import (
	"slices"
	"sync"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/sound"
	"example.com/glview/timeline"
)

// Heard returns the source's sound for a layer to play, or nil if it has none.
func (s *Source) Heard() *timeline.Sound {
	if s.Sound == nil {
		return nil
	}
	const forEver = 1e9 // seconds, whose samples can still be counted
	track := sound.LiveTrack()
	track.Language, track.Gaps = s.Sound.Language, true // so it is never taken for a file to copy
	return &timeline.Sound{Path: s.Name, Tracks: []timeline.SoundTrack{track}, Length: forEver, Feed: &s.sound}
}

// A soundBuffer is the last moments of a source's sound.
type soundBuffer struct {
	mu      sync.Mutex
	samples []float32
	first   int64 // how many of them come before these, from the stream's start
	origin  int64 // and before the scene's
}

func samplesIn(seconds float64) int64 {
	form := sound.LiveTrack()
	return int64(exact.Round(exact.Mul(seconds, float64(form.Rate)))) * int64(form.Channels)
}

// add takes more samples, of a sound in which the scene starts at origin.
func (b *soundBuffer) add(samples []float32, origin float64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.samples, b.origin = append(b.samples, samples...), samplesIn(origin)
}

// forget drops what is well before a time in the scene.
func (b *soundBuffer) forget(time float64) {
	const kept = 0.5 // seconds
	b.mu.Lock()
	defer b.mu.Unlock()
	if old := min(b.origin+samplesIn(time-kept)-b.first, int64(len(b.samples))); old > samplesIn(kept) {
		b.samples, b.first = slices.Delete(b.samples, 0, int(old)), b.first+old
	}
}

// ReadAt implements [timeline.SoundFeed].
func (b *soundBuffer) ReadAt(samples []float32, position int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	clear(samples)
	switch at := b.origin + position*int64(sound.LiveTrack().Channels) - b.first; {
	case at >= 0 && at < int64(len(b.samples)):
		copy(samples, b.samples[at:])
	case at < 0 && -at < int64(len(samples)):
		copy(samples[-at:], b.samples)
	}
}
