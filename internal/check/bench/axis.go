package bench

import "math"

// An axis is linear, and begins and ends on a step.
type axis struct{ low, high, step float64 }

// axisFor covers low to high, and at least so wide a span, in a few steps.
func axisFor(low, high, leastSpan float64, stepFrom func(least float64) float64) axis {
	const mostSteps = 6
	margin := max(leastSpan-(high-low), 0) / 2
	low, high = max(low-margin, 0), high+margin
	step := stepFrom(max((high-low)/mostSteps, 1))
	low = step * math.Floor(low/step)
	return axis{low, max(step*math.Ceil(high/step), low+step), step}
}

func decimalStep(least float64) float64 {
	power := math.Pow10(int(math.Log10(least)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= least {
			return digit * power
		}
	}
	return 10 * power
}

func clockStep(least float64) float64 {
	for _, seconds := range []float64{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800} {
		if seconds >= least {
			return seconds
		}
	}
	return 3600 * math.Ceil(least/3600)
}

func (a axis) place(v float64, length int) int {
	return int(math.Round(float64(length) * (v - a.low) / (a.high - a.low)))
}

func (a axis) ticks(length int, text func(float64) string) (ticks []tick) {
	for i := range int(math.Round((a.high-a.low)/a.step)) + 1 {
		v := a.low + float64(i)*a.step
		ticks = append(ticks, tick{a.place(v, length), text(v)})
	}
	return ticks
}
