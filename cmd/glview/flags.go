package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/glview/assets"
	"example.com/glview/cpu"
	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/scene"
)

// backendFlags adds the flags that choose a renderer. unset says what happens
// without --backend.
func backendFlags(cmd *cobra.Command, unset string) *backend.Options {
	opts := new(backend.Options)
	rendererFlags(cmd, opts, unset)
	cmd.Flags().Func("device", "use OpenGL device `N`, as 'glview info' numbers them (default: the best)",
		wholeNumber(&opts.Device, 1, maxDevice))
	return opts
}

const maxDevice = 255

func rendererFlags(cmd *cobra.Command, opts *backend.Options, unset string) {
	names := strings.Join(backendNames(opts.Inexact), ", ")
	cmd.Flags().StringVar(&opts.Name, "backend", "", "draw with `NAME`: "+names+" (default: "+unset+")")
}

// trialFlags adds the flags with which verify and bench qualify a machine.
func trialFlags(cmd *cobra.Command, withBaseline bool) *verify.Trial {
	t := &verify.Trial{Options: backend.Options{Inexact: withBaseline, Timeout: 2 * time.Minute}}
	rendererFlags(cmd, &t.Options, "each that opens")
	flags := cmd.Flags()
	flags.Func("device", "use OpenGL device `N`, as 'glview info' numbers them, or all (default: the best)",
		func(text string) error {
			if t.AllDevices = strings.EqualFold(text, "all"); t.AllDevices {
				t.Device = 0
			} else if err := wholeNumber(&t.Device, 1, maxDevice)(text); err != nil {
				return fmt.Errorf("%w, or all", err)
			}
			return nil
		})
	flags.BoolVar(&t.RequireGPU, "require-gpu", false, "fail unless a hardware GPU is among the devices used")
	flags.Func("for", "repeat with fresh seeds for this `long`, such as 30m (default: once)", duration(&t.For))
	flags.Func("timeout", "give up on a device that takes this `long` over one draw; 0 never does (default 2m)", duration(&t.Timeout))
	flags.StringVar(&t.Kernels, "kernels", "",
		"give cpu the kernels for instruction `SET`: "+strings.Join(cpu.InstructionSets(), ", ")+" (default: the last)")
	flags.Func("tile", "sort gl's draws into tiles of `N` pixels, a power of two from 8 (default: chosen for each pass)",
		wholeNumber(&t.Tuning.Tile, 1, scene.MaxSide))
	flags.Func("group", "give gl-compute work groups of `WxH` invocations (default: to suit the device)",
		func(text string) (err error) {
			if t.Tuning.Group, err = parseSize(text); err != nil {
				return errors.New("give a width and height, such as 32x4")
			}
			return nil
		})
	flags.Func("column", "have each gl-compute invocation draw `N` pixels: 1, 2, 4 or 8 (default: to suit the device)",
		wholeNumber(&t.Tuning.Column, 1, 8))
	flags.Func("crowd", "have the device place and sort gl's draws when there are `N` or more (default: 256 on a GPU)",
		wholeNumber(&t.Tuning.Crowd, 1, math.MaxInt32))
	return t
}

func duration(value *time.Duration) func(string) error {
	return func(text string) (err error) {
		if *value, err = time.ParseDuration(text); err != nil || *value < 0 {
			return errors.New("give a time with its unit, such as 90s, 30m or 2h")
		}
		return nil
	}
}

// sceneFlags adds the flags that adjust how inputs become a scene.
func sceneFlags(cmd *cobra.Command) *scenedoc.Options {
	opts := &scenedoc.Options{Demos: assets.Files(), Vars: map[string]string{}}
	flags := cmd.Flags()
	flags.Func("size", "make the canvas `WxH` pixels (default: the scene's, or its first picture's)",
		func(text string) (err error) {
			opts.Size, err = parseSize(text)
			return err
		})
	flags.Func("set", "give a variable a value, as in `NAME=VALUE`; repeat it for each", func(text string) error {
		name, value, ok := strings.Cut(text, "=")
		if name = strings.TrimSpace(name); !ok || name == "" {
			return errors.New("give a name and a value, as in --set name='Ada Lovelace'")
		}
		opts.Vars[name] = value
		return nil
	})
	fpsFlag(cmd, &opts.FPS)
	keyFlag(cmd, opts)
	return opts
}

func fpsFlag(cmd *cobra.Command, fps *float64) {
	cmd.Flags().Func("fps", "draw `N` frames a second, such as 25 or 30000/1001 (default: the scene's, its videos', or 30)",
		func(text string) (err error) {
			*fps, err = scenedoc.ParseFPS(text)
			return err
		})
}

func keyFlag(cmd *cobra.Command, opts *scenedoc.Options) {
	opts.Flags = true
	cmd.Flags().StringVar(&opts.Key, "key", "", "make `COLOUR` clear in pictures given as inputs: '#ff00ff', a name, or top-left")
	cmd.Flags().Func("tolerance", "let --key match colours up to `N` levels off in each channel, from 0 to 255",
		wholeNumber(&opts.Tolerance, 0, 255))
}

func framesFlag(cmd *cobra.Command) *render.Range {
	frames := new(render.Range)
	cmd.Flags().Func("frames", "draw only frames `A:B`, counted from 0 and without B; also A:, :B or one frame N",
		func(text string) (err error) {
			*frames, err = render.ParseRange(text)
			return err
		})
	return frames
}

func wholeNumber(value *int, least, most int) func(string) error {
	return func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		*value = n
		return nil
	}
}

func parseSize(text string) (image.Point, error) {
	sides := regexp.MustCompile(`^\s*(\d+)\s*[xX×,:*]\s*(\d+)\s*$`).FindStringSubmatch(text)
	if sides == nil {
		return image.Point{}, errors.New("give a width and height, such as 1280x720")
	}
	// Digits fail only by overflowing, and Atoi then gives a side over the limit.
	width, _ := strconv.Atoi(sides[1])
	height, _ := strconv.Atoi(sides[2])
	size := image.Pt(width, height)
	return size, scene.CheckSize(size)
}
