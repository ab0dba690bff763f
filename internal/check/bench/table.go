package bench

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// The columns have fixed widths, so that a row can be shown as soon as it is
// measured. They fit in 100 characters.
const (
	sceneWidth = 20
	rowLayout  = "%-*s %-13s %8s %4s %5s %5s %4s %7s %7s %5s %s\n"
)

// A table shows results as they come, under a heading for each size.
type table struct {
	out     io.Writer
	heading string
}

func (t *table) write(row result, backend string) {
	if heading := "scene, " + row.size(); heading != t.heading {
		if t.heading != "" {
			fmt.Fprintln(t.out)
		}
		t.heading = heading
		fmt.Fprintf(t.out, rowLayout, sceneWidth, heading,
			"backend", "frame ms", "±", "fps", "Gpx/s", "copy", "prep ms", "read ms", "×base", "pixels")
	}
	name := printable(row.Scene)
	if len([]rune(name)) > sceneWidth {
		fmt.Fprintln(t.out, name)
		name = ""
	}
	fmt.Fprintf(t.out, rowLayout, sceneWidth, name, backend,
		figure(row.FrameMS), percent(row.SpreadMS/2/row.FrameMS), figure(row.FPS), ratio(row.Gigapixels),
		unlessZero(row.CopyShare, percent), fmt.Sprintf("%.1f", row.PrepareMS), fmt.Sprintf("%.2f", row.ReadMS),
		unlessZero(row.VsBaseline, ratio), row.outcome())
	if row.failed() {
		fmt.Fprintln(t.out, "  WRONG:", row.Difference)
	}
}

const legend = `
frame ms is the median draw, ± half the distance between its quartiles. copy is the bytes moved, as
a share of the device's copy rate. prep (upload) and read (read-back) are not part of a frame.
×base is speed against the baseline. verified: every pixel is right; sampled: so is all of a sample.
N off: the baseline, which is not exact, drew so many wrong pixels.
`

// outcome says in a word what the check of the pixels found.
func (r result) outcome() string {
	switch {
	case r.failed():
		return "WRONG"
	case !r.Verified:
		return fmt.Sprintf("%d off", r.WrongPixels)
	case r.Checked < r.Width*r.Height:
		return "sampled"
	}
	return "verified"
}

// figure gives three significant digits, or a whole number.
func figure(v float64) string {
	decimals := 0
	for limit := 100.0; v < limit && decimals < 4; limit /= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f", decimals, v)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func ratio(v float64) string { return fmt.Sprintf("%.2f", v) }

func unlessZero(v float64, show func(float64) string) string {
	if v == 0 {
		return "-"
	}
	return show(v)
}

// printable keeps a name from breaking a line or steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
