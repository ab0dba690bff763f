package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
)

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify [INPUT...]",
		Short: "Check that every backend gives the reference's pixels",
		Long: `Draw every frame of each input on every backend that opens here, and compare
it with the reference: every pixel, no tolerance. Each input is a scene of its
own. With no input, run the conformance suite.

The exit status is 0 if all match, and 1 if any pixel differs.`,
		Example: `  glview verify
  glview verify --short --backend gl-compute --device 1
  glview verify --device all --require-gpu --for 30m --json > host.json
  glview verify scene.yaml --frames 30:60 --diff where.png`,
	}
	short := cmd.Flags().Bool("short", false, "run the short form of the conformance suite")
	asJSON := cmd.Flags().Bool("json", false, "print a report in JSON, and move the text to standard error")
	frames := framesFlag(cmd)
	picture, loading, trial := diffFlag(cmd), sceneFlags(cmd), trialFlags(cmd, false)

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) == 0 && cmd.Flags().Changed("frames") {
			return usageError(cmd, "--frames needs an input to take them from")
		}
		if err := picture.check(inputs); err != nil {
			return err
		}
		checks := verify.Run{Out: cmd.OutOrStdout()}
		if *asJSON {
			checks.Out = cmd.ErrOrStderr()
		}
		err := checks.Conduct(*trial, func(round int) error {
			if len(inputs) == 0 {
				return checks.CheckSuite(*short, round)
			}
			return verifyInputs(&checks, inputs, *loading, *frames, picture.path)
		})
		if *asJSON {
			err = cmp.Or(err, checks.WriteJSON(cmd.OutOrStdout(), err))
		}
		if err != nil {
			return err
		}
		if failure := checks.Finish(); failure != nil {
			return picture.differ(failure.Want, failure.Got)
		}
		return nil
	}
	return cmd
}

// verifyInputs loads one scene at a time, so that memory does not grow with
// their number.
func verifyInputs(checks *verify.Run, inputs []string, loading scenedoc.Options, frames render.Range, output string) error {
	for _, input := range inputs {
		s, files, err := load([]string{input}, loading)
		if err != nil {
			return err
		}
		if err := files.CheckApart(output); err != nil {
			return err
		}
		first, end, err := frames.Within(s.Frames())
		if err != nil {
			return fmt.Errorf("%s: %w", input, err)
		}
		if err := checks.CheckScene(scenedoc.Name(input), s, first, end); err != nil {
			return err
		}
	}
	return nil
}
