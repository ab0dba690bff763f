package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/check/bench"
	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// A benchmark is what the bench command's flags ask for.
type benchmark struct {
	selection    bench.Selection
	budget       time.Duration
	list, asJSON bool
	outputs      []string
	oldPath      string
	loading      *scenedoc.Options
	trial        *verify.Trial
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [INPUT...]",
		Short: "Time the backends, and check what they drew",
		Long: `Time whole frames on every backend that opens here, and on a baseline that draws
the usual way in OpenGL. Each input is a scene of its own. With no input, time
the standard set, for about a minute unless --scenes or --sizes choose from it.

The pixels of a timed frame are compared with the reference, and the exit
status is 1 if any differ. The baseline's wrong pixels are only counted.`,
		Example: `  glview bench -o run.json -o run.svg
  glview bench --scenes 'stack,sprites-*' --sizes 1080p,4K --backend gl
  glview bench scene.yaml --backend cpu --threads 1 --json
  glview bench --device all --require-gpu --for 30m -o node.json
  glview bench --compare old.json new.json`,
	}
	b := benchFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if b.list {
			bench.List(cmd.OutOrStdout())
			return nil
		}
		old, report, err := b.savedRuns(inputs)
		if err = cmp.Or(err, checkBenchFlags(cmd, len(inputs) > 0, report != nil)); err != nil {
			return err
		}
		if err := bench.CheckOutputs(b.outputs, b.filesRead(inputs)); err != nil {
			return err
		}
		log := cmd.OutOrStdout()
		if b.asJSON {
			log = cmd.ErrOrStderr()
		}
		if report == nil {
			if report, err = b.run(log, inputs); report == nil {
				return err
			}
		}
		if b.asJSON {
			err = errors.Join(err, report.WriteJSON(cmd.OutOrStdout()))
		}
		if err = errors.Join(err, report.Save(b.outputs...)); err == nil && old != nil {
			err = bench.Compare(log, old, report)
		}
		if err == nil && !report.Verified() {
			return errDiffer
		}
		return err
	}
	return cmd
}

// run returns what it measured even if an error stopped it, or nil if that is nothing.
func (b *benchmark) run(log io.Writer, inputs []string) (*bench.Report, error) {
	if err := b.selection.Check(); err != nil {
		return nil, err
	}
	backends, err := b.trial.Open(log)
	if err != nil {
		return nil, err
	}
	defer verify.Close(backends)
	run, err := bench.Start(log, backends, b.budget)
	if err != nil {
		return nil, err
	}
	tuning := b.trial.Tuning
	run.Seed = b.selection.Seed
	run.Tuning = bench.Tuning{Tile: tuning.Tile, Group: [2]int{tuning.Group.X, tuning.Group.Y}, Column: tuning.Column}
	if len(inputs) == 0 {
		run.LeftOut = b.selection.LeftOut(slices.ContainsFunc(backends, func(b *backend.Backend) bool { return b.Software }))
	}
	err = patiently(func(ctx context.Context) error {
		for round := range b.trial.Rounds() {
			if err := run.Round(ctx, round, b.jobs(inputs, round)); err != nil {
				run.Error = oneLine(err)
				return err
			}
		}
		return nil
	})
	if len(run.Results) == 0 {
		return nil, err
	}
	run.Finish()
	return &run.Report, err
}

func (b *benchmark) jobs(inputs []string, round int) bench.Jobs {
	if len(inputs) == 0 {
		return b.selection.Jobs(round)
	}
	return bench.Inputs(inputs, func(input string) (string, *timeline.Scene, error) {
		s, err := scenedoc.Load([]string{input}, *b.loading)
		return scenedoc.Name(input), s, err
	})
}

// filesRead returns the files that no output may replace.
func (b *benchmark) filesRead(inputs []string) outfile.Inputs {
	paths := append([]string{b.oldPath}, inputs...)
	for _, input := range inputs {
		if stack, err := scenedoc.Open([]string{input}, *b.loading); err == nil { // loading it reports any error
			paths = append(paths, stack.Files()...)
		}
	}
	return outfile.FindInputs(paths)
}
