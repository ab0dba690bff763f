package bench

import (
	"fmt"
	"io"
	"slices"
)

// The columns have fixed widths, so that a row can be shown as soon as it is
// measured. They fit in 100 characters.
const (
	sceneWidth = 20
	rowLayout  = "%-*s %-13s %8s %4s %5s %5s %4s %7s %7s %5s %s\n"
)

// A table shows results as they come, under a heading for each size. After the
// first round it shows only those that are wrong.
type table struct {
	out     io.Writer
	heading string
}

func (t *table) write(row result, backend string) {
	name := printable(row.Scene)
	if row.Round > 0 {
		t.heading = ""
		if row.failed() {
			fmt.Fprintf(t.out, "  WRONG: round %d, %s at %s on %s: %s\n", row.Round, name, row.size(), backend, row.Difference)
		}
		return
	}
	heading := "scene, " + row.size()
	titles, cells := [2]string{"prep ms", "read ms"}, [2]string{fmt.Sprintf("%.1f", row.PrepareMS), fmt.Sprintf("%.2f", row.ReadMS)}
	if row.scored() {
		heading = "score, " + row.size()
		titles, cells = [2]string{"gpu ms", "queued"}, [2]string{unlessZero(row.GPUMS, figure), fmt.Sprint(row.Queued)}
	}
	if heading != t.heading {
		t.heading = heading
		fmt.Fprintf(t.out, "\n"+rowLayout, sceneWidth, heading,
			"backend", "frame ms", "±", "fps", "Gpx/s", "copy", titles[0], titles[1], "×base", "pixels")
	}
	if len([]rune(name)) > sceneWidth {
		fmt.Fprintln(t.out, name)
		name = ""
	}
	fmt.Fprintf(t.out, rowLayout, sceneWidth, name, backend,
		figure(row.FrameMS), percent(row.SpreadMS/2/row.FrameMS), figure(row.FPS), ratio(row.Gigapixels),
		unlessZero(row.CopyShare, percent), cells[0], cells[1], unlessZero(row.VsBaseline, ratio), row.outcome())
	if row.failed() {
		fmt.Fprintln(t.out, "  WRONG:", row.Difference)
	}
}

// outcome says in a few words what the check of the pixels found.
func (r result) outcome() string {
	switch {
	case r.failed():
		return "WRONG"
	case !r.Verified:
		return r.offBy()
	case r.Checked < r.Width*r.Height:
		return "sampled"
	}
	return "verified"
}

// offBy says how many pixels are wrong and, if that was measured, how wrong the worst is.
func (r result) offBy() string {
	text := fmt.Sprint(r.WrongPixels, " off")
	if share := float64(r.WrongPixels) / float64(r.Checked); share >= 0.01 {
		text = percent(share) + " off"
	}
	if r.MaxError > 0 {
		text += fmt.Sprint(" ≤", r.MaxError)
	}
	return text
}

const legend = `
frame ms is the median draw, ± half the distance between its quartiles. copy is the least bytes that
a frame moves, as a share of the device's copy rate. prep (upload) and read (read-back) are not part
of a frame. ×base is speed against the baseline. verified: every pixel is right; sampled: so is all
of a sample.
`

// writeNotes explains the table, and says what it lacks.
func (r *Report) writeNotes(w io.Writer) {
	fmt.Fprint(w, legend)
	if slices.ContainsFunc(r.Results, result.scored) {
		fmt.Fprintln(w, "queued frames are drawn with no wait between them. gpu ms is by the GPU's own timer, if it is real.")
	}
	if off := filter(r.Results, func(row result) bool { return row.Inexact && !row.Verified }); len(off) > 0 {
		levels, pixels := 0.0, 0.0
		for _, row := range off {
			levels += row.MeanError * float64(row.WrongPixels)
			pixels += float64(row.WrongPixels)
		}
		worst := slices.MaxFunc(off, func(a, b result) int { return a.MaxError - b.MaxError })
		fmt.Fprintf(w, "N off ≤L: the baseline, which is not exact, drew N pixels wrong, by up to L levels of 255.\n"+
			"Its wrong pixels are off by %.1f levels on average, and by %d at worst, in %s.\n", levels/pixels, worst.MaxError, printable(worst.Scene))
	}
	if len(r.LeftOut) > 0 {
		fmt.Fprintln(w, "\nLeft out (choose with --scenes and --sizes):")
	}
	for _, note := range r.LeftOut {
		fmt.Fprintln(w, " ", printable(note))
	}
}
