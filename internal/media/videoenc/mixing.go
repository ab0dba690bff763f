package videoenc

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"example.com/glview/internal/media/sound"
)

// A mixing makes the blocks of the mixed tracks, a stretch at a time.
type mixing struct {
	tracks  []*sound.Track
	mixers  []*sound.Mixer
	done    time.Duration
	samples []float32
}

func newMixing(ctx context.Context, tracks []*sound.Track, mix func(*sound.Track, context.Context) *sound.Mixer) *mixing {
	m := &mixing{tracks: tracks}
	for _, t := range tracks {
		m.mixers = append(m.mixers, mix(t, ctx))
	}
	return m
}

// until returns every track up to a time, ready for the pipe.
func (m *mixing) until(end time.Duration) (data []byte, err error) {
	from := m.done
	m.done = max(from, end)
	for i, t := range m.tracks {
		position := func(at time.Duration) int64 { return min(at.Microseconds()*int64(t.Rate)/1e6, t.Samples) }
		count := int(position(m.done)-position(from)) * t.Channels
		if count == 0 {
			continue
		}
		m.samples = slices.Grow(m.samples[:0], count)[:count]
		if err := m.mixers[i].Read(m.samples); err != nil {
			return nil, err
		}
		start := time.Duration(float64(position(from)) / float64(t.Rate) * float64(time.Second))
		data = append(data, blockHeader(firstSoundTrack+i, start, 4*count)...)
		for _, sample := range m.samples {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample))
		}
	}
	return data, nil
}

func (m *mixing) close() {
	for _, mixer := range m.mixers {
		mixer.Close()
	}
}

// A chunk is a short stretch of every mixed track.
type chunk struct {
	start time.Duration
	data  []byte
}

const (
	chunkLength = 100 * time.Millisecond
	chunksAhead = 30 // so that no frame waits for a decoder to start
)

// mixAhead sends the tracks' chunks in order, until they end or ctx does.
func mixAhead(ctx context.Context, tracks []*sound.Track, chunks chan<- chunk) error {
	m := newMixing(ctx, tracks, (*sound.Track).Mix)
	defer m.close()
	for start := time.Duration(0); ; start += chunkLength {
		data, err := m.until(start + chunkLength)
		if data == nil {
			return err
		}
		select {
		case chunks <- chunk{start, data}:
		case <-ctx.Done():
			return nil
		}
	}
}

// liveSound is mixed as the frames come, since what follows has not been heard yet.
type liveSound struct {
	*mixing
	end    time.Duration // of the latest frame
	failed bool
}

// before returns the sound that goes before a frame.
func (s *liveSound) before(f Frame) ([]byte, error) {
	s.end = f.End
	data, err := s.until(min(f.Start, f.Heard-sound.Lookahead))
	s.failed = err != nil
	return data, err
}

// rest returns the sound up to the end of the last frame. A recording is not
// given up for want of that moment.
func (s *liveSound) rest() (data []byte) {
	if !s.failed {
		data, _ = s.until(s.end)
	}
	return data
}
