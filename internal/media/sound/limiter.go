package sound

import "slices"

const (
	// ceiling is what a loud mix is held to. Lossy codecs overshoot a little.
	ceiling = 0.9

	// recovery is how much of a cut in gain is given back in each block.
	recovery = 0.03
)

// A block is a short run of the mix.
type block struct {
	samples   []float32
	voices    int     // that can be heard in it
	amplified bool    // whether any is above its own level
	cut       float32 // the share of the gain that must go for the block to fit
}

func (b *block) reset(length int) {
	*b = block{samples: slices.Grow(b.samples[:0], length)[:length]}
	clear(b.samples)
}

// measure lets a lone sound be as loud as it was in its file.
func (b *block) measure() {
	var most float32 = 1
	if b.voices > 1 || b.amplified {
		most = ceiling
	}
	if peak := peakOf(b.samples); peak > most {
		b.cut = 1 - most/peak
	}
}

func peakOf(samples []float32) (peak float32) {
	var lowest float32
	for _, sample := range samples {
		if sample > peak {
			peak = sample
		} else if sample < lowest {
			lowest = sample
		}
	}
	return max(peak, -lowest)
}

// A limiter turns the mix down just before it would clip, and slowly up again.
// All channels share one gain, so nothing moves between the speakers.
type limiter struct{ cut float32 }

func (l *limiter) apply(b, next *block, channels int) {
	before := l.cut
	l.cut = max(b.cut, next.cut, before-recovery)
	if before == 0 && l.cut == 0 {
		return
	}
	count := len(b.samples) / channels
	for i := range count {
		gain := 1 - ramp(before, l.cut, i, count)
		for at := i * channels; at < (i+1)*channels; at++ {
			b.samples[at] = min(max(gain*b.samples[at], -1), 1) // which only undoes rounding
		}
	}
}
