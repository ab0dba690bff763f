package sound

import (
	"fmt"
	"time"

	"example.com/glview/timeline"
)

// Lookahead is how far past what it gives a [Mixer] may read: the rest of a
// block, the next for the limiter, and a little for rounding.
const Lookahead = 2*time.Second/blocksPerSecond + 2*time.Millisecond

// LiveTrack is the form that every live sound is given. Its rate is that of any mix
// of different rates, as it cannot be decoded again at another.
func LiveTrack() timeline.SoundTrack {
	return timeline.SoundTrack{Channels: stereo, Speakers: true, Rate: 48_000}
}

// LiveFilters returns the filters that give a track that form, with no gaps from time 0 on.
func LiveFilters(track timeline.SoundTrack) string {
	to := LiveTrack()
	return fmt.Sprintf("%s,aresample=%d:async=1:min_hard_comp=%g:first_pts=0", programme{track}.routing(to.Channels), to.Rate, leastOverlap)
}

// A liveSource reads a feed in order.
type liveSource struct {
	feed     timeline.SoundFeed
	position int64
}

func (s *liveSource) read(samples []float32) error {
	s.feed.ReadAt(samples, s.position)
	s.position += int64(len(samples) / LiveTrack().Channels)
	for i, sample := range samples {
		samples[i] = finite(sample)
	}
	return nil
}
