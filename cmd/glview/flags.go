package main

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glview/assets"
	"example.com/glview/internal/backend"
	"example.com/glview/internal/render"
	"example.com/glview/scene"
	"example.com/glview/scenefile"
)

// backendFlags adds the flags that choose a renderer. unset says what happens
// without --backend.
func backendFlags(cmd *cobra.Command, unset string) *backend.Options {
	const maxDevice, maxThreads = 255, 1024
	opts := new(backend.Options)
	flags := cmd.Flags()
	flags.StringVar(&opts.Name, "backend", "",
		"draw with `NAME`: auto, gl, gl-fragment, gl-compute, cpu or ref (default: "+unset+")")
	flags.Func("device", "use OpenGL device `N`, as 'glview info' numbers them (default: the best)",
		wholeNumber(&opts.Device, 1, maxDevice))
	flags.Func("threads", "draw on `N` threads with the cpu backend (default: one for each core)",
		wholeNumber(&opts.Threads, 0, maxThreads))
	return opts
}

// sceneFlags adds the flags that adjust how inputs become a scene.
func sceneFlags(cmd *cobra.Command) *scenefile.Options {
	opts := &scenefile.Options{Demos: assets.Files()}
	flags := cmd.Flags()
	flags.Func("size", "make the canvas `WxH` pixels (default: the scene's, or its first picture's)",
		func(text string) (err error) {
			opts.Size, err = parseSize(text)
			return err
		})
	keyFlag(cmd, opts)
	return opts
}

func keyFlag(cmd *cobra.Command, opts *scenefile.Options) {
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
