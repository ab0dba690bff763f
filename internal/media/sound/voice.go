package sound

import (
	"fmt"
	"math"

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

	source    source // nil until it is read
	sourceEnd int64  // where the loop starts again
}

func (m *Mixer) newVoice(p part) *voice {
	channels := min(max(p.programme.channels(), stereo), m.track.Channels)
	return &voice{part: p, channels: channels, start: m.track.samples(p.From), end: m.track.samples(p.Until)}
}

// read fills samples with the voice's, from a position on.
func (m *Mixer) read(v *voice, samples []float32, position int64) error {
	for len(samples) > 0 {
		if v.source == nil || position == v.sourceEnd {
			if err := m.startLap(v, position); err != nil {
				return err
			}
		}
		count := min(int64(len(samples)/v.channels), v.sourceEnd-position)
		if err := v.source.read(samples[:count*int64(v.channels)]); err != nil {
			return err
		}
		samples, position = samples[count*int64(v.channels):], position+count
	}
	return nil
}

// startLap gives the voice a source that runs from position to the end of its sound.
func (m *Mixer) startLap(v *voice, position int64) error {
	if v.Feed != nil {
		v.source, v.sourceEnd = &liveSource{v.Feed, position}, v.end
		return nil
	}
	m.release(v)
	rate, lapStart := m.track.Rate, v.start
	if v.sourceEnd = v.end; v.Loop {
		// Each lap is rounded by itself, so they do not drift from the pictures.
		period := max(v.Length*float64(rate), 1)
		lap := math.Floor((float64(position-v.start) + 0.5) / period)
		lapStart = min(v.start+int64(math.Ceil(exact.Mul(lap, period)-0.5)), position)
		v.sourceEnd = max(v.start+int64(math.Ceil(exact.Mul(lap+1, period)-0.5)), position+1)
	}
	offset := position - lapStart
	if length := min(v.Length, v.Until-v.From); length <= longestRecording {
		whole, err := m.recording(v.excerpt(0, v.channels, rate), m.track.samples(length)+1)
		rest := whole[min(offset*int64(v.channels), int64(len(whole))):]
		v.source = &rest
		return err
	}
	if m.decoders == maxDecoders {
		return fmt.Errorf("%s is over the limit of %d long sounds at once; give some `sound: false`", v.Path, maxDecoders)
	}
	d, err := v.excerpt(float64(offset)/float64(rate), v.channels, rate).open(m.ctx)
	if err != nil {
		return err
	}
	v.source = d
	m.decoders++
	return nil
}

func (m *Mixer) release(v *voice) {
	if d, ok := v.source.(*decoder); ok {
		d.process.Kill()
		m.decoders--
	}
	v.source = nil
}

// A recordingKey identifies a sound that was decoded whole.
type recordingKey struct {
	excerpt
	length int64
}

func (m *Mixer) recording(e excerpt, length int64) (samples recording, err error) {
	defer m.recordings.EndFrame()
	samples = m.recordings.Get(recordingKey{e, length}, func() (recording, int) {
		samples, err = e.all(m.ctx, length)
		return samples, sampleBytes * len(samples)
	})
	return samples, err
}
