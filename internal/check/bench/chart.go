package bench

import (
	_ "embed" // for the chart's template
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"
)

//go:embed chart.svg.tmpl
var chartTemplate string

// The chart's measures, in pixels.
const (
	chartWidth = 960
	longestBar = 480
	lineHeight = 17
)

type chart struct {
	Width, Height           int
	Titles, Notes, Headings []caption
	Plots                   []plot
	Bars                    []bar
	AxisY                   int
	Ticks                   []tick
}

type caption struct {
	Y    int
	Text string
}

type tick struct {
	At   int
	Text string
}

type bar struct {
	caption
	Label, Color string
	Length       int
}

// line makes room for text below all that the chart has.
func (c *chart) line(text string) caption {
	c.Height += lineHeight
	return caption{c.Height, printable(text)}
}

func (c *chart) title(text string) {
	c.Height += lineHeight
	c.Titles = append(c.Titles, c.line(text))
	c.Height += lineHeight / 4
}

// writeSVG draws the scores, then the rounds, and then every result.
func (r *Report) writeSVG(w io.Writer) error {
	c := chart{Width: chartWidth}
	c.title("glview bench")
	for _, note := range append([]string{r.origin()}, r.devices()...) {
		c.Notes = append(c.Notes, c.line(note))
	}
	if len(r.Score) > 0 {
		c.title(r.scoreTitle())
		c.addScores(r)
	}
	if len(r.Rounds) > 0 {
		c.title("Round by round")
		for _, q := range quantities() {
			c.addPlot(r, q)
		}
	}
	c.title("Frames a second, on a logarithmic scale")
	c.addResults(r)
	c.Height += lineHeight
	return template.Must(template.New("chart").Parse(chartTemplate)).Execute(w, c)
}

func (c *chart) addScores(r *Report) {
	best := 1
	for _, s := range r.Score {
		if s.Points != nil {
			best = max(best, *s.Points)
		}
	}
	for _, s := range r.Score {
		text := s.String()
		if s.remark() != "" {
			text += " (" + s.remark() + ")"
		}
		one := bar{caption: c.line(text), Label: r.label(s.contender), Color: backendColor(s.contender)}
		if s.Points != nil {
			one.Length = max(longestBar**s.Points/best, 1)
		}
		c.Bars = append(c.Bars, one)
	}
}

// addResults adds a bar for each result, grouped by scene and size.
func (c *chart) addResults(r *Report) {
	keys, rows := r.latest()
	heading := func(s resultKey) string { return s.scene + ", " + s.size }
	scale := scaleFor(r.Results)
	c.AxisY, c.Ticks = c.line("").Y, scale.ticks()
	for i, s := range keys {
		if i == 0 || heading(s) != heading(keys[i-1]) {
			c.Height += lineHeight / 2
			c.Headings = append(c.Headings, c.line(heading(s)))
		}
		row := rows[s]
		c.Bars = append(c.Bars, bar{
			caption: c.line(barText(row)), Label: r.label(row.contender()), Color: barColor(row),
			Length: max(scale.x(decade(row)), 1),
		})
	}
}

// A logScale spans whole powers of ten: one run holds speeds a thousandfold apart.
type logScale struct{ low, high float64 }

func decade(row result) float64 { return 3 - math.Log10(row.FrameMS) }

func scaleFor(rows []result) logScale {
	s := logScale{math.Inf(1), math.Inf(-1)}
	for _, row := range rows {
		s = logScale{min(s.low, math.Ceil(decade(row))-1), max(s.high, math.Ceil(decade(row)))}
	}
	return s
}

func (s logScale) x(decade float64) int { return int(longestBar * (decade - s.low) / (s.high - s.low)) }

func (s logScale) ticks() (ticks []tick) {
	for d := s.low; d <= s.high; d++ {
		ticks = append(ticks, tick{s.x(d), fmt.Sprint(math.Pow10(int(d)))})
	}
	return ticks
}

func barText(row result) string {
	text := fmt.Sprintf("%s (%s ms)", figure(1000/row.FrameMS), figure(row.FrameMS))
	if row.Software {
		text += ", software"
	}
	switch {
	case row.failed():
		text += fmt.Sprintf(", %d wrong pixels", row.WrongPixels)
	case !row.Verified:
		text += ", " + row.offBy()
	}
	return text
}

func barColor(row result) string {
	if row.failed() {
		return "#d55e00"
	}
	return backendColor(row.contender())
}

// backendColor takes colours that stay apart for colour-blind readers.
func backendColor(c contender) string {
	switch {
	case c.isBaseline():
		return "#999999"
	case c.Backend == "gl-compute":
		return "#0072b2"
	case strings.HasPrefix(c.Backend, "gl"):
		return "#56b4e9"
	}
	return "#009e73"
}
