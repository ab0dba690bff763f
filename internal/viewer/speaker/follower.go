package speaker

import (
	"slices"
	"time"

	"example.com/glview/internal/base/exact"
)

// How far the sound may be from the pictures, in samples.
const (
	tolerated = Rate * 15 / 1000 // past this it is played a little faster or slower
	tooFar    = Rate * 60 / 1000 // past this it jumps
)

// A follower hands out the samples that are due. A device's clock drifts from the
// system's, and its calls come unevenly, so it goes by an average.
type follower struct {
	chunks <-chan []float32
	unread []float32 // of the last chunk

	epoch            time.Time // when a loop began
	length, position int       // of the loop, and of the next sample in it

	inStep  bool
	lag     int // on average
	scratch []float32
}

func (f *follower) fill(out []float32, heard time.Time) {
	const smoothing = 16 // calls
	due := int(heard.Sub(f.epoch).Microseconds() * Rate / 1e6)
	lag := wrap(due-f.position+f.length/2, f.length) - f.length/2
	f.lag += (lag - f.lag) / smoothing
	if !f.inStep || max(f.lag, -f.lag) > tooFar {
		out = out[min(Channels*max(-lag, 0), len(out)):]
		f.inStep, f.lag = len(out) > 0 && f.skip(max(lag, 0)), 0
	}
	if !f.inStep {
		return
	}
	count := len(out) / Channels
	switch {
	case f.lag > tolerated:
		count++
	case f.lag < -tolerated && count > 1:
		count--
	}
	f.scratch = slices.Grow(f.scratch[:0], Channels*count)
	for f.inStep && len(f.scratch) < Channels*count {
		part := f.take(count - len(f.scratch)/Channels)
		f.scratch, f.inStep = append(f.scratch, part...), len(part) > 0
	}
	if f.inStep && len(f.scratch) != len(out) {
		stretch(out, f.scratch)
	} else {
		copy(out, f.scratch)
	}
}

func wrap(n, length int) int { return (n%length + length) % length }

// take returns up to so many samples of each channel, or none if the mix is behind.
func (f *follower) take(most int) []float32 {
	if len(f.unread) == 0 {
		select {
		case f.unread = <-f.chunks:
		default:
		}
	}
	part := f.unread[:min(Channels*most, len(f.unread))]
	f.unread, f.position = f.unread[len(part):], (f.position+len(part)/Channels)%f.length
	return part
}

// skip reports whether there were that many.
func (f *follower) skip(count int) bool {
	for count > 0 {
		taken := len(f.take(count)) / Channels
		if taken == 0 {
			return false
		}
		count -= taken
	}
	return true
}

// stretch spreads samples over another length. Dropping or repeating one would click.
func stretch(out, in []float32) {
	last, steps := len(in)/Channels-1, max(len(out)/Channels-1, 1)
	for i := range out {
		at, channel := i/Channels*last, i%Channels
		before := at / steps
		after := min(before+1, last)
		out[i] = float32(exact.Lerp(float64(in[before*Channels+channel]), float64(in[after*Channels+channel]), float64(at%steps)/float64(steps)))
	}
}
