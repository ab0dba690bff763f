package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

// leastChange is the share of a time within which even steady runs differ.
const leastChange = 0.02

// Compare writes how the speed of each scene, size and backend has changed.
func Compare(w io.Writer, before, after *Report) error {
	_, oldRows := before.latest()
	keys, newRows := after.latest()
	writeOrigin(w, "old", before)
	writeOrigin(w, "new", after)

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nscene\tsize\tbackend\t  old ms\t  new ms\tspeed\tchange")
	matched, logSum, changes := 0, 0.0, map[string]int{}
	for _, s := range keys {
		was, found := oldRows[s]
		if !found {
			continue
		}
		now := newRows[s]
		speed, mark := was.FrameMS/now.FrameMS, change(was, now)
		fmt.Fprintf(table, "%s\t%s\t%s\t%8s\t%8s\t%s×\t%s\n",
			printable(s.scene), s.size, after.label(now.contender()), figure(was.FrameMS), figure(now.FrameMS), ratio(speed), mark)
		matched++
		changes[mark]++
		if !was.failed() && !now.failed() {
			logSum += math.Log(speed)
		}
	}
	if matched == 0 {
		return errors.New("the two runs have no scene, size and backend in common; time the same ones in both")
	}
	if err := table.Flush(); err != nil {
		return err
	}
	sound := matched - changes[wrongNow] - changes[wrongBefore]
	_, err := fmt.Fprintf(w, "\n%d faster, %d slower, %d within the spread; geometric mean speed %s×.\n"+
		"Not compared: %d with wrong pixels, %d only in the old run, %d only in the new.\n",
		changes[faster], changes[slower], changes[steady], ratio(math.Exp(logSum/float64(max(sound, 1)))),
		matched-sound, len(oldRows)-matched, len(newRows)-matched)
	return cmp.Or(err, compareScores(w, before, after))
}

// compareScores pairs the scores of each backend, device by device in order.
func compareScores(w io.Writer, before, after *Report) error {
	if len(before.Score) == 0 || len(after.Score) == 0 {
		return nil
	}
	if was, now := before.Score[0].Version, after.Score[0].Version; was != now {
		_, err := fmt.Fprintf(w, "Scores of versions %d and %d cannot be compared.\n", was, now)
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nbackend\told score\tnew score\tspeed")
	unpaired := slices.Clone(before.Score)
	for _, now := range after.Score {
		i := slices.IndexFunc(unpaired, func(s score) bool { return s.Backend == now.Backend })
		if i < 0 || now.isBaseline() {
			continue
		}
		was, speed := unpaired[i], "-"
		unpaired = slices.Delete(unpaired, i, i+1)
		if was.Points != nil && now.Points != nil {
			speed = ratio(float64(*now.Points)/float64(*was.Points)) + "×"
		}
		fmt.Fprintf(table, "%s\t%9s\t%9s\t%s\n", after.label(now.contender), was, now, speed)
	}
	return table.Flush()
}

// The marks on a pair of results.
const (
	steady      = "~"
	faster      = "faster"
	slower      = "SLOWER"
	wrongNow    = "WRONG pixels"
	wrongBefore = "had wrong pixels"
)

func change(was, now result) string {
	noise := max(was.SpreadMS, now.SpreadMS, leastChange*was.FrameMS)
	switch {
	case now.failed():
		return wrongNow
	case was.failed():
		return wrongBefore
	case now.FrameMS < was.FrameMS-noise:
		return faster
	case now.FrameMS > was.FrameMS+noise:
		return slower
	}
	return steady
}

func writeOrigin(w io.Writer, label string, r *Report) {
	fmt.Fprintf(w, "\n%s: %s\n", label, printable(r.origin()))
	for _, device := range r.devices() {
		fmt.Fprintln(w, "    ", printable(device))
	}
}

// origin says where and when the run was made.
func (r *Report) origin() string {
	return fmt.Sprintf("%s, %s, seed %d", r.Host.Name, r.Started.Format("2006-01-02 15:04 MST"), r.Seed)
}
