package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/internal/core/headings"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

func sheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sheet IMAGE --step DEG -o OUT",
		Short: "Write a sprite's headings as a sheet or as numbered files",
		Long: `Turn a sprite clockwise in equal steps, and write every heading. Heading 0 is
the sprite as it is.

IMAGE is a picture or a layer written inline.`,
		Example: `  glview sheet plane.png --step 5 -o planes.png
  glview sheet ship.png --step 45 --key top-left --filter nearest -o ship_%02d.png
  glview sheet '{image: plane.png, scale: 0.25}' --step 10 -o small.png`,
	}
	var (
		out     render.Output
		loading scenedoc.Options
		filter  *scene.Filter
	)
	flags := cmd.Flags()
	flags.StringVarP(&out.Path, "output", "o", "", "write to `OUT`: one sheet, or numbered files such as h_%03d.png")
	step := flags.Float64("step", 0, "turn by `DEG` degrees each time, which must divide 360")
	flags.Func("filter", "sample with `NAME`: linear, or nearest for hard pixels (default: linear)", func(name string) error {
		chosen, ok := map[string]scene.Filter{"linear": scene.Linear, "nearest": scene.Nearest}[strings.ToLower(name)]
		if !ok {
			return errors.New("give linear or nearest")
		}
		filter = &chosen
		return nil
	})
	keyFlag(cmd, &loading)

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) != 1 || out.Path == "" || !flags.Changed("step") {
			return usageError(cmd, "sheet needs one picture, a step and an output, as in: glview sheet plane.png --step 5 -o planes.png")
		}
		count, err := headings.Count(*step)
		if err != nil {
			return err
		}
		out.Stdout = cmd.OutOrStdout()
		if err := (render.Job{Output: out}).Check(); err != nil {
			return err
		}
		var s *timeline.Scene
		if s, out.Inputs, err = load(inputs, loading); err != nil {
			return err
		}
		sheet, err := render.DrawHeadings(s, count, filter)
		if err != nil {
			return fmt.Errorf("%s: %w", inputs[0], err)
		}
		return interruptibly(nil, func(ctx context.Context) error { return sheet.Write(ctx, out, cmd.ErrOrStderr()) })
	}
	return cmd
}
