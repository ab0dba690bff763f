package bench

import (
	"errors"
	"fmt"
	"io"
	"math"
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
			printable(s.scene), s.size, printable(after.label(now)), figure(was.FrameMS), figure(now.FrameMS), ratio(speed), mark)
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
	return err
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
