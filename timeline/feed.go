package timeline

import "math"

// A Feed is a live picture, such as a camera's. It has no length and no past.
// Whoever plays the scene moves it on between frames.
type Feed interface {
	// Now returns the latest picture. Any goroutine may call it.
	Now() (Still, error)
	// KeysScreen reports whether its pictures have a Shot, once a screen has been seen.
	KeysScreen() bool
}

// A SoundFeed is the sound of a [Feed], of which only the last moments are kept.
type SoundFeed interface {
	// ReadAt fills samples, the channels in turn, from so many after the scene's
	// start. What it does not have is silence.
	ReadAt(samples []float32, position int64)
}

// Endless is the number of frames in a scene that lasts as long as a [Feed].
// At 60 a second, that is over a year.
const Endless = math.MaxInt32

// IsLive reports whether any layer has a [Feed].
func (s *Scene) IsLive() bool {
	for l := range s.All() {
		if l.Feed != nil {
			return true
		}
	}
	return false
}

// Settles returns how long the scene would last if its feeds were stills.
func (s *Scene) Settles() float64 {
	end, lastChange, _ := s.extent()
	return max(end, lastChange)
}

// KeysScreen reports whether the layer has a Shot, or a [Feed] that gives them.
func (l *Layer) KeysScreen() bool { return l.Shot != nil || l.Feed != nil && l.Feed.KeysScreen() }

// Present returns the layer's Still, or its [Feed]'s latest if that can be had.
func (l *Layer) Present() Still {
	if l.Feed != nil {
		if still, err := l.Feed.Now(); err == nil {
			return still
		}
	}
	return l.Still
}
