package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/check/bench"
	"example.com/glview/internal/check/bench/window"
	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/timeline"
)

// A benchmark is what the bench command's flags ask for.
type benchmark struct {
	selection           bench.Selection
	budget              time.Duration
	list, asJSON        bool
	scoreOnly, windowed bool
	outputs             []string
	oldPath             string
	loading             *scenedoc.Options
	trial               *verify.Trial
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [INPUT...]",
		Short: "Time the backends, check what they drew, and give each a score",
		Long: `Time whole frames on every backend that opens here, and on a baseline that draws
the usual way in OpenGL. Each input is a scene of its own, and --scenes and
--sizes choose from the standard set. With none of those, time the fixed scenes
that give each backend and device its score, and then a tour of the standard set.

The pixels of a timed frame are compared with the reference, and the exit
status is 1 if any differ. That also voids the score. The baseline's wrong
pixels are only measured.`,
		Example: `  glview bench -o run.json -o run.svg
  glview bench --score --window
  glview bench --score --backend gl --for 10m -o heat.svg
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
		if err = cmp.Or(err, b.checkFlags(cmd, len(inputs) > 0, report != nil)); err != nil {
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
			if report, err = b.run(log, inputs, cmd.Flags().Changed("threads")); report == nil {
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
func (b *benchmark) run(log io.Writer, inputs []string, fewerThreads bool) (*bench.Report, error) {
	if err := b.selection.Check(); err != nil {
		return nil, err
	}
	opts := bench.Options{Budget: b.budget, For: b.trial.For, Seed: b.selection.Seed, Opened: b.trial.Options, FewerThreads: fewerThreads}
	ctx, quit := context.WithCancelCause(context.Background())
	defer quit(nil)
	if b.windowed {
		w, err := window.Open(func() { quit(errors.New("the window was closed")) })
		if err != nil {
			return nil, err
		}
		defer w.Close()
		opts.Display = w
	}
	backends, err := b.trial.Open(log)
	if err != nil {
		return nil, err
	}
	defer verify.Close(backends)
	run, err := bench.Start(log, backends, opts)
	if err != nil {
		return nil, err
	}
	err = patiently(func(interrupted context.Context) error {
		context.AfterFunc(interrupted, func() { quit(context.Cause(interrupted)) })
		return b.timeAll(ctx, run, inputs)
	})
	if len(run.Results) == 0 {
		return nil, err
	}
	if err != nil {
		run.Error = oneLine(err)
	}
	run.Finish()
	return &run.Report, err
}

func (b *benchmark) timeAll(ctx context.Context, run *bench.Run, inputs []string) error {
	if len(inputs) > 0 || !b.selection.IsEmpty() {
		return run.Repeat(ctx, func(round int) bench.Jobs { return b.jobs(inputs, round) })
	}
	// The score comes first, so that the tour does not heat the machine for it.
	if err := run.TimeScore(ctx); err != nil || b.scoreOnly {
		return err
	}
	return run.Tour(ctx)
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
