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
}

// slack is more than rounding can have moved a time, in seconds.
const slack = 1e-7

func (t Timing) start(n int) time.Duration {
	return time.Duration(math.Round(t.Start(n) * float64(time.Second)))
}

// steadyRate returns the frames a second as a fraction, if they are evenly spaced.
func (t Timing) steadyRate() (rate string, steady bool) {
	const mostSeconds = 100_000
	mean := float64(t.Frames) / t.Start(t.Frames)
	for seconds := 1.0; seconds <= mostSeconds; seconds++ {
		frames := math.Round(mean * seconds)
		if math.Abs(frames/seconds-mean) < mean*1e-9 {
			return fmt.Sprintf("%.0f/%.0f", frames, seconds), t.all(func(n int, at float64) bool {
				return math.Abs(at-float64(n)/mean) < slack
			})
		}
	}
	return "", false
}

// tick returns the coarsest usual time base on which every frame starts.
func (t Timing) tick() string {
	const finest = 360_000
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
