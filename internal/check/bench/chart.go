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
	Width, Height   int
	Notes, Headings []caption
	Bars            []bar
	AxisY           int
	Ticks           []tick
}

type caption struct {
	Y    int
	Text string
}

type tick struct {
	X    int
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

// writeSVG draws a bar for each result, grouped by scene and size.
func (r *Report) writeSVG(w io.Writer) error {
	c := chart{Width: chartWidth, Height: 2 * lineHeight}
	for _, note := range append([]string{r.origin()}, r.devices()...) {
		c.Notes = append(c.Notes, c.line(note))
	}
	keys, rows := r.latest()
	heading := func(s resultKey) string { return s.scene + ", " + s.size }
	scale := scaleFor(r.Results)
	c.Height += lineHeight / 2
	c.AxisY, c.Ticks = c.line("").Y, scale.ticks()
	for i, s := range keys {
		if i == 0 || heading(s) != heading(keys[i-1]) {
			c.Height += lineHeight / 2
			c.Headings = append(c.Headings, c.line(heading(s)))
		}
		row := rows[s]
		c.Bars = append(c.Bars, bar{
			caption: c.line(barText(row)), Label: printable(r.label(row)), Color: barColor(row),
			Length: max(scale.x(decade(row)), 1),
		})
	}
	c.Height += lineHeight
	return template.Must(template.New("chart").Parse(chartTemplate)).Execute(w, c)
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
	if !row.Verified {
		text += fmt.Sprintf(", %d wrong pixels", row.WrongPixels)
	}
	return text
}

// barColor takes colours that stay apart for colour-blind readers.
func barColor(row result) string {
	switch {
	case row.failed():
		return "#d55e00"
	case row.Inexact:
		return "#999999"
	case row.Backend == "gl-compute":
		return "#0072b2"
	case strings.HasPrefix(row.Backend, "gl"):
		return "#56b4e9"
	}
	return "#009e73"
}
