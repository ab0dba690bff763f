package bench

import (
	"fmt"
	"slices"
)

// A plot's measures, in pixels.
const (
	plotWidth  = 480
	plotHeight = 130
	mostDots   = 60
)

// A plot shows one quantity over the rounds, with a line for each backend.
type plot struct {
	Title          caption
	Top            int
	Width, Height  int
	XTicks, YTicks []tick
	Lines          []plotLine
}

type plotLine struct {
	Legend       caption
	Color        string
	Points       []point
	Dots, Wrongs []point
}

type point struct{ X, Y int }

// A quantity is something that is plotted.
type quantity struct {
	title     string
	value     func(one round) float64 // zero if it is not known
	unit      string
	relative  bool    // it is shown as a percentage of its first value
	leastSpan float64 // keeps a steady run from looking wild
}

func quantities() []quantity {
	return []quantity{
		{"Time of a frame, as a percentage of the first round's", func(one round) float64 { return one.FrameMS }, "ms", true, 10},
		{"Temperature, °C", func(one round) float64 { return one.Celsius }, "°C", false, 10},
		{"Clock, MHz", func(one round) float64 { return one.MHz }, "MHz", false, 200},
		{"Memory clock, MHz", func(one round) float64 { return one.MemoryMHz }, "MHz", false, 200},
		{"Power, watts", func(one round) float64 { return one.Watts }, "W", false, 10},
	}
}

// addPlot adds nothing if no round knows the quantity.
func (c *chart) addPlot(r *Report, q quantity) {
	known := filter(r.Rounds, func(one round) bool { return q.value(one) != 0 })
	if len(known) == 0 {
		return
	}
	first := map[contender]float64{}
	for _, one := range slices.Backward(known) {
		first[one.contender] = q.value(one)
	}
	shown := func(one round) float64 {
		if q.relative {
			return 100 * q.value(one) / first[one.contender]
		}
		return q.value(one)
	}
	var values []float64
	for _, one := range known {
		values = append(values, shown(one))
	}
	across, when, xText := r.timeAxis()
	up := axisFor(slices.Min(values), slices.Max(values), q.leastSpan, decimalStep)

	c.Height += lineHeight
	p := plot{Title: c.line(q.title), Width: plotWidth, Height: plotHeight}
	p.Top, p.XTicks, p.YTicks = c.Height+lineHeight, across.ticks(plotWidth, xText), up.ticks(-plotHeight, rounded)
	for i, who := range contenders(r.Results) {
		rounds := filter(known, func(one round) bool { return one.contender == who })
		if len(rounds) == 0 {
			continue
		}
		line := plotLine{Color: r.lineColor(who, i)}
		line.Legend = caption{(len(p.Lines)+1)*lineHeight - plotHeight, r.legend(q, rounds)}
		for _, one := range rounds {
			at := point{across.place(when(one), plotWidth), up.place(shown(one), -plotHeight)}
			line.Points = append(line.Points, at)
			if one.WrongPixels > 0 {
				line.Wrongs = append(line.Wrongs, at)
			}
		}
		if len(rounds) <= mostDots {
			line.Dots = line.Points
		}
		p.Lines = append(p.Lines, line)
	}
	c.Height = p.Top + max(plotHeight, len(p.Lines)*lineHeight) + lineHeight
	c.Plots = append(c.Plots, p)
}

// timeAxis counts rounds where a report has no elapsed times.
func (r *Report) timeAxis() (a axis, when func(round) float64, text func(float64) string) {
	last := r.Rounds[len(r.Rounds)-1]
	if last.Elapsed == 0 {
		return axisFor(0, float64(last.Round), 0, decimalStep),
			func(one round) float64 { return float64(one.Round) }, func(n float64) string { return "round " + rounded(n) }
	}
	return axisFor(0, last.Elapsed, 0, clockStep), func(one round) float64 { return one.Elapsed }, clockTime
}

func (r *Report) legend(q quantity, rounds []round) string {
	first, last, who := q.value(rounds[0]), q.value(rounds[len(rounds)-1]), rounds[0].contender
	if !q.relative {
		return fmt.Sprintf("%s: %s to %s %s", r.label(who), rounded(first), rounded(last), q.unit)
	}
	text := fmt.Sprintf("%s: %s to %s %s, %s", r.label(who), figure(first), figure(last), q.unit, signedPercent(last/first-1))
	if wrong := wrongPixels(r.resultsOf(who)); wrong > 0 {
		text += fmt.Sprintf(", ✕ %d wrong", wrong)
	}
	return text
}

// lineColor is the backend's own, unless there are devices to be told apart.
func (r *Report) lineColor(who contender, nth int) string {
	if len(r.Cards) <= 1 {
		return backendColor(who)
	}
	palette := []string{"#009e73", "#56b4e9", "#0072b2", "#999999", "#e69f00", "#cc79a7", "#000000", "#882255", "#999933", "#332288"}
	return palette[nth%len(palette)]
}
