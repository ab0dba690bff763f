package bench

import (
	"fmt"
	"io"
	"slices"

	"example.com/glview/internal/check/bench/sensors"
)

// A round is what one backend made of all the scenes that a run repeats.
type round struct {
	Round int `json:"round"`
	contender
	Elapsed     float64 `json:"elapsed_s,omitzero"`
	FrameMS     float64 `json:"frame_ms"`
	Score       int     `json:"score,omitzero"`
	WrongPixels int     `json:"wrong_pixels"`
	sensors.Reading
}

// A drift is how one backend changed over a run.
type drift struct {
	contender
	Rounds      int     `json:"rounds"`
	FirstMS     float64 `json:"first_ms"`
	LastMS      float64 `json:"last_ms"`
	SlowestMS   float64 `json:"slowest_ms"`
	Drift       float64 `json:"drift"` // as a share of FirstMS; above 0 is slower
	WrongPixels int     `json:"wrong_pixels"`
}

// addRound sums up the results of one round, for each backend that has all the
// scenes that it had in the first. A mean of fewer would show a false drift.
func (r *Report) addRound(first, rows []result) []round {
	before := len(r.Rounds)
	for _, c := range contenders(rows) {
		own := filter(rows, c.drew)
		if len(own) != len(filter(first, c.drew)) {
			continue
		}
		var readings []sensors.Reading
		for _, row := range own {
			readings = append(readings, row.Reading)
		}
		last := own[len(own)-1]
		r.Rounds = append(r.Rounds, round{
			Round: last.Round, contender: c, Elapsed: last.Elapsed, FrameMS: meanMS(own),
			WrongPixels: wrongPixels(own), Reading: sensors.Summarize(readings),
		})
	}
	return r.Rounds[before:]
}

// wrongPixels leaves out the baseline's, which are no fault of the machine.
func wrongPixels(rows []result) (count int) {
	for _, row := range filter(rows, result.failed) {
		count += row.WrongPixels
	}
	return count
}

// recoverRounds sums up a run of several rounds that was saved with results alone.
func (r *Report) recoverRounds() {
	var rounds [][]result
	for i, row := range r.Results {
		if i == 0 || row.Round != r.Results[i-1].Round {
			rounds = append(rounds, nil)
		}
		rounds[len(rounds)-1] = append(rounds[len(rounds)-1], row)
	}
	if len(r.Rounds) > 0 || len(rounds) < 2 {
		return
	}
	for _, rows := range rounds {
		r.addRound(rounds[0], rows)
	}
	r.findDrift()
}

func (r *Report) roundsOf(c contender) []round {
	return filter(r.Rounds, func(one round) bool { return one.contender == c })
}

func (r *Report) findDrift() {
	for _, c := range contenders(r.Results) {
		rounds := r.roundsOf(c)
		if len(rounds) == 0 {
			continue
		}
		d := drift{
			contender: c, Rounds: len(rounds), FirstMS: rounds[0].FrameMS, LastMS: rounds[len(rounds)-1].FrameMS,
			WrongPixels: wrongPixels(r.resultsOf(c)),
		}
		d.Drift = d.LastMS/d.FirstMS - 1
		for _, one := range rounds {
			d.SlowestMS = max(d.SlowestMS, one.FrameMS)
		}
		r.Drift = append(r.Drift, d)
	}
}

const (
	roundLayout = "%5s %8s  %-13s %8s %7s %7s %5s %6s %7s %5s  %s\n"
	driftLayout = "  %-13s %6s %9s %9s %10s %7s  %s\n"
)

// writeRounds shows the latest rounds, under a heading if they are the first.
func (r *Report) writeRounds(w io.Writer, latest []round) {
	if len(latest) == len(r.Rounds) {
		fmt.Fprintln(w)
		fmt.Fprintf(w, roundLayout, "round", "at", "backend", "frame ms", "drift", "score", "°C", "MHz", "mem MHz", "watts", "pixels")
	}
	for _, one := range latest {
		first := r.Rounds[slices.IndexFunc(r.Rounds, func(other round) bool { return other.contender == one.contender })]
		fmt.Fprintf(w, roundLayout, fmt.Sprint(one.Round), clockTime(one.Elapsed), r.label(one.contender),
			figure(one.FrameMS), signedPercent(one.FrameMS/first.FrameMS-1), unlessZero(float64(one.Score), rounded),
			unlessZero(one.Celsius, rounded), unlessZero(one.MHz, rounded), unlessZero(one.MemoryMHz, rounded),
			unlessZero(one.Watts, rounded), pixelsText(one.contender, one.WrongPixels))
	}
}

func (r *Report) writeDrift(w io.Writer) {
	if len(r.Drift) == 0 {
		return
	}
	fmt.Fprintln(w, "\nDrift in the mean time of a frame, from the first round to the last; + is slower")
	fmt.Fprintf(w, driftLayout, "backend", "rounds", "first ms", "last ms", "slowest ms", "drift", "pixels")
	for _, d := range r.Drift {
		fmt.Fprintf(w, driftLayout, r.label(d.contender), fmt.Sprint(d.Rounds), figure(d.FirstMS), figure(d.LastMS),
			figure(d.SlowestMS), signedPercent(d.Drift), pixelsText(d.contender, d.WrongPixels))
	}
	if !slices.ContainsFunc(r.Rounds, func(one round) bool { return one.Reading != sensors.Reading{} }) {
		fmt.Fprintln(w, "  The system gave no temperature or clocks.")
	}
}

func pixelsText(c contender, wrong int) string {
	switch {
	case wrong > 0:
		return fmt.Sprint(wrong, " WRONG")
	case c.isBaseline():
		return "not exact"
	}
	return "right"
}
