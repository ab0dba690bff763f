package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/internal/outfile"
	"example.com/glview/internal/render"
	"example.com/glview/scenefile"
)

func keyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "key IN [--over BG] -o OUT",
		Short: "Remove a green or blue screen from a picture or video",
		Long: `Find the green or blue screen in a picture or video, and remove it. The result
has IN's size, frame times and sound, and without --over it has alpha.

Most shots need no settings. For one that does, try them out with
'glview view IN --key screen'.`,
		Example: `  glview key shot.mp4 --over beach.jpg -o out.mp4
  glview key portrait.jpg -o cutout.png
  glview key shot.mp4 --trim 2:10 --garbage stands.png -o alpha.mov
  glview key --each *.jpg --over white -o 'out/{name}.jpg'`,
	}
	job, each := outputFlags(cmd)
	k, frames, drawing := keyingFlags(cmd), framesFlag(cmd), backendFlags(cmd, "auto")

	cmd.RunE = func(cmd *cobra.Command, shots []string) error {
		switch {
		case len(shots) == 0 || job.Output.Path == "":
			return usageError(cmd, "key needs a shot and an output, as in: glview key shot.mp4 --over beach.jpg -o out.mp4")
		case len(shots) > 1 && !*each:
			return usageError(cmd, "key takes one shot: give a background with --over, or several shots with --each")
		case *each != strings.Contains(job.Output.Path, render.NameField):
			return usageError(cmd, "--each and "+render.NameField+" in the output go together, as in: --each -o 'out/{name}.png'")
		case job.Output.Matte && k.over != "":
			return usageError(cmd, "a background would hide the matte: leave out --over or --matte")
		}
		job.Frames, job.Backend, job.Output.Stdout, job.Log = *frames, *drawing, cmd.OutOrStdout(), cmd.ErrOrStderr()
		if err := job.Output.Check(); err != nil {
			return err
		}
		job.Output.Inputs = outfile.FindInputs(k.files(shots))
		return interruptibly(func(ctx context.Context) error {
			if *each {
				return k.runEach(ctx, *job, shots)
			}
			return k.run(ctx, *job, shots[0])
		})
	}
	return cmd
}

// keyingFlags names its flags after the layer's keys, and leaves their values to
// package scenefile.
func keyingFlags(cmd *cobra.Command) *keying {
	k := &keying{settings: inlineLayer{}}
	cmd.Flags().StringVar(&k.over, "over", "", "cover the canvas behind the subject with `BG`: a picture, a video or a colour")
	cmd.Flags().Func("trim", "use only seconds `A:B` of a video; also A: or :B", func(span string) error {
		const aDay = "86400" // a trim stops at the video's end
		from, to, _ := strings.Cut(strings.Replace(span, ",", ":", 1), ":")
		k.settings["trim"] = cmp.Or(from, "0") + ", " + cmp.Or(to, aDay)
		return nil
	})
	for key, usage := range map[string]string{
		"crop":       "use only the part `X,Y,W,H` of the picture",
		"screen":     "take the screen to be roughly this `COLOUR` (default: found in the shot)",
		"plate":      "compare with `FILE`, a picture of the screen without the subject",
		"garbage":    "also remove whatever is white in the mask `FILE`",
		"holdout":    "keep whatever is white in the mask `FILE`",
		"clip_black": "make coverage up to `N` clear, from 0 to 1 (default: 0)",
		"clip_white": "make coverage from `N` on solid, from 0 to 1 (default: 1)",
		"shrink":     "take `N` pixels off the subject's outline (default: 0)",
		"spill":      "remove a share `N` of the screen's cast, from 0 to 1 (default: 1)",
	} {
		cmd.Flags().Func(flagName(key), usage, func(value string) error {
			k.settings[key] = value
			return nil
		})
	}
	return k
}

func (k *keying) run(ctx context.Context, job render.Job, shot string) (err error) {
	if job.Scene, err = k.scene(shot); err != nil {
		return err
	}
	return job.Run(ctx)
}

// runEach carries on past shots that fail.
func (k *keying) runEach(ctx context.Context, job render.Job, shots []string) error {
	outputs, writers := make([]string, len(shots)), map[string]string{}
	for i, shot := range shots {
		outputs[i] = strings.ReplaceAll(job.Output.Path, render.NameField, scenefile.Name(shot))
		place := outfile.Place(outputs[i])
		if other, taken := writers[place]; taken {
			return fmt.Errorf("%s and %s would both be written to %s; rename one, or key them apart", other, shot, outputs[i])
		}
		writers[place] = shot
	}
	failed := 0
	for i, shot := range shots {
		job.Output.Path = outputs[i]
		if err := k.run(ctx, job, shot); ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil {
			failed++
			fmt.Fprintf(job.Log, "glview: %s: %s\n", shot, oneLine(err))
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d shots failed", failed, len(shots))
	}
	return nil
}
