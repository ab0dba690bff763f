package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/media/live"
)

func keyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "key IN [--over BG] -o OUT",
		Short: "Remove a green or blue screen from a picture or video",
		Long: `Find the green or blue screen in a picture or video, and remove it. The result
has IN's size, frame times and sound, and without --over it has alpha. IN and BG
may also be a camera, a named pipe, or - for standard input.

Most shots need no settings. For one that does, try them out with
'glview view IN --key screen'.`,
		Example: `  glview key shot.mp4 --over beach.jpg -o out.mp4
  glview key portrait.jpg -o cutout.png
  glview key shot.mp4 --trim 2:10 --garbage stands.png -o alpha.mov
  glview key /dev/video0 --over beach.jpg -o - --format y4m | ffplay -
  glview key --each *.jpg --over white -o 'out/{name}.jpg'`,
	}
	job, each := outputFlags(cmd)
	k, frames, drawing := keyingFlags(cmd), framesFlag(cmd), backendFlags(cmd, "auto")

	cmd.RunE = func(cmd *cobra.Command, shots []string) error {
		switch {
		case len(shots) == 0 || slices.Contains(shots, "") || job.Output.Path == "":
			return usageError(cmd, "key needs a shot and an output, as in: glview key shot.mp4 --over beach.jpg -o out.mp4")
		case len(shots) > 1 && !*each:
			return usageError(cmd, "key takes one shot: give a background with --over, or several shots with --each")
		case *each != strings.Contains(job.Output.Path, render.NameField):
			return usageError(cmd, "--each and "+render.NameField+" in the output go together, as in: --each -o 'out/{name}.png'")
		case job.Output.Matte && k.over != "":
			return usageError(cmd, "a background would hide the matte: leave out --over or --matte")
		}
		job.Frames, job.Backend = *frames, *drawing
		if err := connect(cmd, job); err != nil {
			return err
		}
		if k.over == "" && !job.Output.Matte && !job.Output.HoldsAlpha() {
			return fmt.Errorf("%s cannot hold transparency; give a background, as in --over beach.jpg or --over white, "+
				"or keep the alpha in a .png, .mov or .webm", job.Output.Name())
		}
		k.live = live.NewInputs()
		defer k.live.Close()
		if *each {
			return interruptibly(k.live, fileBatch(*job, k.items(shots)).Run)
		}
		if err := job.Check(); err != nil {
			return err
		}
		job.Output.Inputs = outfile.FindInputs(append(k.Files(shots[0]), stdinFile))
		return interruptibly(k.live, func(ctx context.Context) error { return k.Run(ctx, *job, shots[0], nil) })
	}
	return cmd
}

// keyingFlags names its flags after the layer's keys, whose values they take.
func keyingFlags(cmd *cobra.Command) *keying {
	k := new(keying)
	flags, layer := cmd.Flags(), &k.settings
	flags.StringVar(&k.over, "over", "", "cover the canvas behind the subject with `BG`: a picture, a video or a colour")
	flags.Func("trim", "use only seconds `A:B` of a video; also A: or :B", func(span string) error {
		const aDay = "86400" // a trim stops at the video's end
		from, to, _ := strings.Cut(strings.Replace(span, ",", ":", 1), ":")
		layer.Trim = cmp.Or(from, "0") + ", " + cmp.Or(to, aDay)
		return nil
	})
	flags.StringVar(&layer.Crop, "crop", "", "use only the part `X,Y,W,H` of the picture")
	flags.StringVar(&layer.Screen, "screen", "", "take the screen to be roughly this `COLOUR` (default: found in the shot)")
	flags.StringVar(&layer.Plate, "plate", "", "compare with `FILE`, a picture of the screen without the subject")
	flags.StringVar(&layer.Garbage, "garbage", "", "also remove whatever is white in the mask `FILE`")
	flags.StringVar(&layer.Holdout, "holdout", "", "keep whatever is white in the mask `FILE`")
	flags.StringVar(&layer.ClipBlack, "clip-black", "", "make coverage up to `N` clear, from 0 to 1 (default: 0)")
	flags.StringVar(&layer.ClipWhite, "clip-white", "", "make coverage from `N` on solid, from 0 to 1 (default: 1)")
	flags.StringVar(&layer.Shrink, "shrink", "", "take `N` pixels off the subject's outline (default: 0)")
	flags.StringVar(&layer.Spill, "spill", "", "remove a share `N` of the screen's cast, from 0 to 1 (default: 1)")
	fpsFlag(cmd, &k.fps)
	return k
}
