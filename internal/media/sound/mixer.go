package sound

import (
	"context"
	"slices"
	"sync"

	"example.com/glview/internal/base/cache"
)

// A block is the step at which gains are worked out; between, they run straight.
// It holds a peak of even the lowest notes.
const blocksPerSecond = 100

// A Mixer makes a track's samples. It is for one goroutine, and must be closed.
type Mixer struct {
	ctx      context.Context
	stop     context.CancelFunc
	track    *Track
	position int64 // of the next block to be summed, in the scene
	end      int64
	lead     int64 // how many samples early a decoder starts

	waiting    []part
	voices     []*voice
	decoders   int
	recordings cache.Cache[recordingKey, recording]
	decoding   sync.WaitGroup // of recordings, in the background
	scratch    []float32

	limiter     limiter
	ready, next block
	unread      []float32 // of ready
}

// Mix starts on the track's samples. Its decoders stop when ctx ends.
func (t *Track) Mix(ctx context.Context) *Mixer {
	start := t.samples(t.start)
	m := &Mixer{track: t, position: start, end: start + t.Samples, waiting: t.parts}
	m.ctx, m.stop = context.WithCancel(ctx)
	return m
}

// MixLive is [Track.Mix] for a reader that cannot wait. Each decoder starts before it is needed.
func (t *Track) MixLive(ctx context.Context) *Mixer {
	const lead = 2 // seconds
	m := t.Mix(ctx)
	m.lead = t.samples(lead)
	m.prepare(m.position)
	return m
}

// Read fills samples with the next, the channels in turn. All are from -1 to 1.
// After an error the mixer is of no more use.
func (m *Mixer) Read(samples []float32) error {
	for len(samples) > 0 {
		if len(m.unread) == 0 {
			m.ready, m.next = m.next, m.ready
			if err := m.sum(&m.next); err != nil {
				return err
			}
			m.limiter.apply(&m.ready, &m.next, m.track.Channels)
			m.unread = m.ready.samples
		}
		count := copy(samples, m.unread)
		samples, m.unread = samples[count:], m.unread[count:]
	}
	return nil
}

// Close stops the decoders.
func (m *Mixer) Close() {
	m.stop()
	m.decoding.Wait()
	for _, v := range m.voices {
		m.release(&v.now, &v.next)
	}
}

// prepare readies the voices that are heard before a position.
func (m *Mixer) prepare(until int64) {
	for len(m.waiting) > 0 && m.track.samples(m.waiting[0].From) < until+m.lead {
		m.voices, m.waiting = append(m.voices, m.newVoice(m.waiting[0])), m.waiting[1:]
	}
	for _, v := range m.voices {
		if m.lead > 0 && v.now.end < min(until+m.lead, v.end) {
			_ = m.openNext(v) // a failure comes again when it matters
		}
	}
}

// sum adds up the next block.
func (m *Mixer) sum(b *block) error {
	length := max(m.track.Rate/blocksPerSecond, 1)
	from, until := m.position, min(m.position+int64(length), m.end)
	m.prepare(until)
	m.position += int64(length)
	b.reset(length * m.track.Channels)
	for _, v := range m.voices {
		if first, end := max(from, v.start), min(until, v.end); first < end {
			if err := m.add(b, v, int(first-from), first, end); err != nil {
				return err
			}
		}
		if v.end <= until {
			m.release(&v.now, &v.next)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.end <= until })
	b.measure()
	return nil
}

// add mixes in a voice's samples from first up to end, at an offset in the block.
func (m *Mixer) add(b *block, v *voice, offset int, first, end int64) error {
	count := int(end - first)
	m.scratch = slices.Grow(m.scratch[:0], count*v.channels)[:count*v.channels]
	if err := m.read(v, m.scratch, first); err != nil {
		return err
	}
	gainAt := func(position int64) float32 { return float32(v.Gain(float64(position) / float64(m.track.Rate))) }
	before, after := gainAt(first), gainAt(end)
	for i := range count {
		gain := ramp(before, after, i, count)
		sums := b.samples[(offset+i)*m.track.Channels:]
		for channel, sample := range m.scratch[i*v.channels:][:v.channels] {
			sums[channel] += float32(gain * sample)
		}
	}
	const faintest = 0.001 // -60 dB
	if gain := max(before, after); gain*peakOf(m.scratch) > faintest {
		b.voices++
		b.amplified = b.amplified || gain > 1
	}
	return nil
}

// ramp returns the value after i of so many steps. The conversion stops arm64 fusing the two operations.
func ramp(from, to float32, i, steps int) float32 {
	return from + float32((to-from)*(float32(i)/float32(steps)))
}
