package videoenc

import (
	"fmt"
	"math"
	"time"
)

// Timing says when frames are shown.
type Timing struct {
	Frames int
	Start  func(n int) float64 // in seconds, from 0; Start(Frames) is the end

	// Live has frames bring their own times, and go on for as long as they come.
	// The fields above then give only the usual rate.
	Live bool
}

// LiveTiming returns the timing of a video that has about so many frames a second.
func LiveTiming(rate float64) Timing {
	return Timing{Frames: 1, Start: func(n int) float64 { return float64(n) / rate }, Live: true}
}

// slack is more than rounding can have moved a time, in seconds.
const slack = 1e-7

func (t Timing) start(n int) time.Duration {
	return time.Duration(math.Round(t.Start(n) * float64(time.Second)))
}

// meanRate returns the frames a second as a fraction, or zeros if it is no simple one.
func (t Timing) meanRate() (frames, seconds float64) {
	const mostSeconds = 100_000
	mean := float64(t.Frames) / t.Start(t.Frames)
	for seconds = 1; seconds <= mostSeconds; seconds++ {
		if frames = math.Round(mean * seconds); math.Abs(frames/seconds-mean) < mean*1e-9 {
			return frames, seconds
		}
	}
	return 0, 0
}

// steadyRate returns the frames a second, if they are evenly spaced.
func (t Timing) steadyRate() (rate string, steady bool) {
	frames, seconds := t.meanRate()
	return fmt.Sprintf("%.0f/%.0f", frames, seconds), frames > 0 && !t.Live && t.all(func(n int, at float64) bool {
		return math.Abs(at-float64(n)*seconds/frames) < slack
	})
}

// tick returns the coarsest usual time base on which every frame starts.
func (t Timing) tick() string {
	const finest, fineEnough = 360_000, 10_000
	if frames, _ := t.meanRate(); t.Live && frames > 0 { // any frame may be off the beat
		return fmt.Sprintf("1/%.0f", frames*math.Ceil(fineEnough/frames))
	}
	for _, perSecond := range []float64{1000, 600, 12_800, 15_360, 24_000, 30_000, 60_000, 90_000} {
		if t.all(func(_ int, at float64) bool { return math.Abs(math.Round(at*perSecond)/perSecond-at) < slack }) {
			return fmt.Sprint("1/", perSecond)
		}
	}
	return fmt.Sprint("1/", finest)
}

func (t Timing) all(hold func(n int, at float64) bool) bool {
	for n := range t.Frames + 1 {
		if !hold(n, t.Start(n)) {
			return false
		}
	}
	return true
}

// args returns the options that keep the times, for the pipe and for the output.
func (t Timing) args(user Args) (in, out Args) {
	if rate, steady := t.steadyRate(); steady {
		return Args{"-r", rate}, nil
	}
	if user.value("-r", "-r:v", "-vsync", "-fps_mode", "-fps_mode:v") != "" {
		return nil, nil
	}
	return nil, Args{"-fps_mode:v", "passthrough", "-enc_time_base:v", t.tick()}
}
