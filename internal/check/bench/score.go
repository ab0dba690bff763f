package bench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
	"time"

	"example.com/glview/gl"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/job/backend"
)

// scoreBudget is how long each of the score's scenes is timed, whatever the flags.
const scoreBudget = time.Second

// A score is the verdict on one backend and device. The manual explains each field.
type score struct {
	contender
	Device   string `json:"device"`
	Software bool   `json:"software"`
	Version  int    `json:"version"`
	Points   *int   `json:"score"` // nil if it is void
	Timer    string `json:"timer,omitempty"`
	Void     string `json:"void,omitempty"` // why
}

// TimeScore times the score's scenes in each round.
func (r *Run) TimeScore(ctx context.Context) error {
	jobs := scoreJobs
	if r.repeats() { // a device would cool while they were made again
		jobs = slices.Values(slices.Collect(jobs))
	}
	return r.Repeat(ctx, everyRound(jobs))
}

// scoreJobs makes the score's scenes, one at a time.
func scoreJobs(yield func(*Job) bool) {
	for s := range workload.ScoreScenes() {
		f := s.Frame(workload.CheckedFrame)
		job := &Job{
			name: s.Name, size: f.Size, frame: s.Frame, period: s.Period, firstFrames: 1, traffic: s.Traffic(),
			scored: true, budget: scoreBudget,
			want: &reference{frame: f, number: workload.CheckedFrame, regions: whole(f.Size), checksum: s.Checksum},
		}
		if !yield(job) {
			return
		}
	}
}

// meanMS is the geometric mean of the rows' times, so that each scene has the same weight.
func meanMS(rows []result) float64 {
	logSum := 0.0
	for _, row := range rows {
		logSum += math.Log(cmp.Or(row.GPUMS, row.FrameMS))
	}
	return math.Exp(logSum / float64(len(rows)))
}

// points is 100 for each frame a second.
func points(frameMS float64) int { return int(math.Round(100 * 1000 / frameMS)) }

// score comes from the first round, so that the length of a run does not change
// it. A wrong pixel in any scene or round voids it.
func (r *Run) score(b *backend.Backend) score {
	s := score{contender: contenderOf(b), Device: b.Device, Software: b.Software, Version: workload.ScoreVersion}
	all := r.resultsOf(s.contender)
	rows := filter(all, func(row result) bool { return row.scored() && row.Round == 0 })
	switch wrong, scenes := slices.IndexFunc(all, result.failed), len(workload.ScoreNames()); {
	case wrong >= 0:
		s.Void = "wrong pixels in " + all[wrong].Scene
	case r.barred(b) != "":
		s.Void = r.barred(b)
	case len(rows) < scenes:
		s.Void = fmt.Sprintf("only %d of the %d scenes were timed", len(rows), scenes)
	default:
		s.Points, s.Timer = new(points(meanMS(rows))), timerOf(rows)
	}
	return s
}

// barred says why a backend can have no score in this run, if it cannot.
func (r *Run) barred(b *backend.Backend) string {
	switch opened := r.options.Opened; {
	case b.Inexact:
		return "it is not exact"
	case r.options.FewerThreads:
		return "a score takes no --threads"
	case b.Name == "cpu" && opened.Kernels != "":
		return "a score takes no --kernels"
	case b.Card != nil && opened.Tuning != gl.Tuning{}:
		return "a score takes no --tile, --group or --column"
	}
	return ""
}

func timerOf(rows []result) string {
	switch len(filter(rows, func(row result) bool { return row.GPUMS > 0 })) {
	case 0:
		return "host"
	case len(rows):
		return "gpu"
	}
	return "mixed"
}

func (s score) String() string {
	if s.Points == nil {
		return "void"
	}
	return fmt.Sprint(*s.Points)
}

// remark says what a reader should know of a score.
func (s score) remark() string {
	switch {
	case s.Points == nil:
		return s.Void
	case s.Software:
		return "software OpenGL, not a GPU"
	case s.Timer == "gpu":
		return "by the GPU's timer"
	case s.Timer == "mixed":
		return "partly by the GPU's timer"
	}
	return ""
}

// detail is the device, and any remark.
func (s score) detail() string {
	if s.remark() == "" {
		return printable(s.Device)
	}
	return printable(s.Device + "; " + s.remark())
}

func (r *Report) scoreTitle() string {
	return fmt.Sprintf("Score, version %d: 100 for each frame a second, as a geometric mean", r.Score[0].Version)
}

func (r *Report) writeScores(w io.Writer) {
	if len(r.Score) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s\n", r.scoreTitle())
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, s := range r.Score {
		fmt.Fprintf(table, "  %s\t%7s\t%s\n", r.label(s.contender), s, s.detail())
	}
	_ = table.Flush() // like the rest of the table, it is only shown
}
