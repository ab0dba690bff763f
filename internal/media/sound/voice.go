package sound

import (
	"fmt"
	"math"
	"sync"

	"example.com/glview/internal/base/exact"
)

// A sound of up to so many seconds is decoded whole, which takes less memory
// than an ffmpeg does, and serves all its loops and all the layers that share it.
const longestRecording = 20

// maxDecoders bounds the longer sounds that play at once.
const maxDecoders = 128

// A voice is a part that is playing. Positions count samples from the start of the scene.
type voice struct {
	part
	channels   int
	start, end int64

	now, next lap // the next only if it was opened ahead
}

// A lap is one pass through a voice's sound, or what is left of that.
type lap struct {
	source source // nil until it is opened
	end    int64  // where the loop starts again
}

func (m *Mixer) newVoice(p part) *voice {
	channels := min(max(p.programme.channels(), stereo), m.track.Channels)
	v := &voice{part: p, channels: channels, start: m.track.samples(p.From), end: m.track.samples(p.Until)}
	v.now.end = max(v.start, m.position)
	return v
}

// read fills samples with the voice's, from a position on.
func (m *Mixer) read(v *voice, samples []float32, position int64) error {
	for len(samples) > 0 {
		if position == v.now.end {
			m.release(&v.now)
			if err := m.openNext(v); err != nil {
				return err
			}
			v.now, v.next = v.next, lap{}
		}
		count := min(int64(len(samples)/v.channels), v.now.end-position)
		if err := v.now.source.read(samples[:count*int64(v.channels)]); err != nil {
			return err
		}
		samples, position = samples[count*int64(v.channels):], position+count
	}
	return nil
}

// openNext begins to decode the voice's next lap, unless that has been done. It does not wait.
func (m *Mixer) openNext(v *voice) error {
	if v.next.source != nil {
		return nil
	}
	rate, position, lapStart, end := m.track.Rate, v.now.end, v.start, v.end
	if v.Feed != nil {
		v.next = lap{&liveSource{v.Feed, position}, end}
		return nil
	}
	if v.Loop {
		// Each lap is rounded by itself, so they do not drift from the pictures.
		period := max(v.Length*float64(rate), 1)
		laps := math.Floor((float64(position-v.start) + 0.5) / period)
		lapStart = min(v.start+int64(math.Ceil(exact.Mul(laps, period)-0.5)), position)
		end = max(v.start+int64(math.Ceil(exact.Mul(laps+1, period)-0.5)), position+1)
	}
	offset := position - lapStart
	if length := min(v.Length, v.Until-v.From); length <= longestRecording {
		whole := m.recording(v.excerpt(0, v.channels, rate), m.track.samples(length)+1)
		v.next = lap{&playback{whole, int(offset) * v.channels}, end}
		return nil
	}
	if m.decoders == maxDecoders {
		return fmt.Errorf("%s is over the limit of %d long sounds at once; give some `sound: false`", v.Path, maxDecoders)
	}
	d, err := v.excerpt(float64(offset)/float64(rate), v.channels, rate).open(m.ctx)
	if err != nil {
		return err
	}
	v.next = lap{d, end}
	m.decoders++
	return nil
}

func (m *Mixer) release(laps ...*lap) {
	for _, l := range laps {
		if d, ok := l.source.(*decoder); ok {
			d.process.Kill()
			m.decoders--
		}
		l.source = nil
	}
}

// A recordingKey identifies a sound that is decoded whole.
type recordingKey struct {
	excerpt
	length int64
}

func (m *Mixer) recording(e excerpt, length int64) recording {
	defer m.recordings.EndFrame()
	return m.recordings.Get(recordingKey{e, length}, func() (recording, int) {
		whole := sync.OnceValues(func() ([]float32, error) { return e.all(m.ctx, length) })
		if m.lead > 0 {
			m.decoding.Go(func() { _, _ = whole() }) // whoever reads it gets the error
		}
		return whole, sampleBytes * int(length) * e.channels
	})
}
