package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/glview/internal/check/bench"
)

func benchFlags(cmd *cobra.Command) *benchmark {
	b := &benchmark{budget: 300 * time.Millisecond, loading: sceneFlags(cmd), trial: trialFlags(cmd, true)}
	flags := cmd.Flags()
	flags.BoolVar(&b.scoreOnly, "score", false, "time only the score's scenes, and skip the tour")
	flags.BoolVar(&b.windowed, "window", false, "show the scenes in a window as they are timed, with no vsync")
	flags.Lookup("for").Usage = "repeat for this `long`, such as 30m, and report drift, temperature and clocks (default: once)"
	flags.Func("scenes", "time these standard scenes: `NAMES` or patterns, with commas between, or all", func(text string) error {
		b.selection.Scenes = append(b.selection.Scenes, listItems(text)...)
		return nil
	})
	flags.Func("sizes", "time the standard scenes at these `SIZES`: 640x480, 1080p, 4K, 8K, any WxH, or all (default 1080p)", b.addSizes)
	flags.IntVar(&b.selection.Seed, "seed", 1, "make the standard scenes' pictures from seed `N`")
	flags.BoolVar(&b.list, "list", false, "list the standard scenes and sizes")
	flags.Func("time", "time each scene but the score's on each backend for this `long` (default 300ms)", duration(&b.budget))
	flags.BoolVar(&b.asJSON, "json", false, "print JSON, and move the table to standard error")
	flags.StringArrayVarP(&b.outputs, "output", "o", nil, "also save the results to `FILE`: .json, .csv or a chart in .svg; may be repeated")
	flags.StringVar(&b.oldPath, "compare", "", "compare this run, or a saved one given as the input, with the one in `OLD.json`")
	return b
}

func listItems(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; ", r) })
}

func (b *benchmark) addSizes(text string) error {
	for _, item := range listItems(text) {
		sizes := bench.StandardSizes(item)
		if sizes == nil {
			size, err := parseSize(item)
			if err != nil {
				return fmt.Errorf("%s is not 1080p, 4K, 8K or a usable size: %w", item, err)
			}
			sizes = append(sizes, size)
		}
		b.selection.Sizes = append(b.selection.Sizes, sizes...)
	}
	return nil
}

// savedRuns loads the old run of a comparison, and the new one if the input is
// a saved run and not a scene.
func (b *benchmark) savedRuns(inputs []string) (before, after *bench.Report, err error) {
	if b.oldPath == "" {
		return nil, nil, nil
	}
	before, err = bench.Load(b.oldPath)
	if err == nil && len(inputs) == 1 && strings.EqualFold(filepath.Ext(inputs[0]), ".json") {
		if after, err = bench.Load(inputs[0]); errors.Is(err, bench.ErrNoResults) {
			err = nil
		}
	}
	return before, after, err
}

// checkFlags refuses a flag that would do nothing.
func (b *benchmark) checkFlags(cmd *cobra.Command, hasInputs, allSaved bool) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		is := func(names ...string) bool { return slices.Contains(names, flag.Name) }
		switch {
		case allSaved && !is("compare", "output", "json"):
			err = usageError(cmd, "--"+flag.Name+" does nothing when two saved runs are compared")
		case b.scoreOnly && is("scenes", "sizes", "seed", "time"):
			err = usageError(cmd, "--"+flag.Name+" does nothing with --score, whose scenes and times are fixed")
		case hasInputs && is("scenes", "sizes", "seed", "score"):
			err = usageError(cmd, "--"+flag.Name+" is for the standard set, so it takes no INPUT")
		case !hasInputs && is("size", "key", "tolerance"):
			err = usageError(cmd, "--"+flag.Name+" needs an INPUT; the standard set takes --scenes and --sizes")
		}
	})
	return err
}
