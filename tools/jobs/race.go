package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A job is one task, as each program would do it.
type job struct {
	name, title string
	ending      string            // of the result
	commands    map[string]string // by column; each writes $OUT, and may write more in the folder $OUT.d
}

// A shell runs scripts in the folder that holds the inputs.
type shell struct {
	folder string
	env    []string
}

func (s shell) run(script string, env ...string) (output []byte, err error) {
	var complaints bytes.Buffer
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env, cmd.Stderr = s.folder, slices.Concat(os.Environ(), s.env, env), &complaints
	if output, err = cmd.Output(); err != nil {
		return nil, fmt.Errorf("%s\n%s%w", strings.TrimSpace(script), &complaints, err)
	}
	return output, nil
}

// race returns each program's median time. They take turns, so that a busy
// moment falls on them all.
func (j job) race(sh shell, columns []string, patience time.Duration) (map[string]time.Duration, error) {
	const mostRounds = 15
	times := map[string][]time.Duration{}
	for began := time.Now(); len(times[ours]) == 0 || time.Since(began) < patience && len(times[ours]) < mostRounds; {
		for _, column := range columns {
			if j.commands[column] == "" {
				continue
			}
			took, err := j.time(sh, column)
			if err != nil {
				return nil, err
			}
			times[column] = append(times[column], took)
		}
	}
	medians := map[string]time.Duration{}
	for column, all := range times {
		slices.Sort(all)
		medians[column] = (all[len(all)/2] + all[(len(all)-1)/2]) / 2
		if err := j.checkAlike(sh, column); err != nil {
			return nil, err
		}
	}
	return medians, nil
}

func (j job) resultOf(column string) string { return column + j.ending }

func (j job) time(sh shell, column string) (time.Duration, error) {
	out := filepath.Join(sh.folder, j.resultOf(column))
	if _, err := sh.run(`rm -rf "$OUT" "$OUT.d"; mkdir "$OUT.d"`, "OUT="+out); err != nil {
		return 0, err
	}
	began := time.Now()
	_, err := sh.run(j.commands[column], "OUT="+j.resultOf(column))
	return time.Since(began), err
}

// checkAlike compares all the frames of two results, so small that filters and fonts matter little.
func (j job) checkAlike(sh shell, column string) error {
	const mostError = 12 // root-mean-square, in levels
	if column == ours || column == floor {
		return nil
	}
	var small [2][]byte
	for i, program := range []string{ours, column} {
		var err error
		if small[i], err = sh.run(ffmpeg + " -i " + j.resultOf(program) + " -an -s 48x48 -sws_flags area -pix_fmt rgb24 -f rawvideo -"); err != nil {
			return err
		}
	}
	if len(small[0]) != len(small[1]) {
		return fmt.Errorf("%s: %s and %s made different numbers of frames", j.name, ours, column)
	}
	squares := 0
	for i := range small[0] {
		d := int(small[0][i]) - int(small[1][i])
		squares += d * d
	}
	if rms := math.Sqrt(float64(squares) / float64(len(small[0]))); rms > mostError {
		return fmt.Errorf("%s: the results of %s and %s are %.0f levels apart", j.name, ours, column, rms)
	}
	return nil
}
