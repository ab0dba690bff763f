package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// explainFlag adds to the error for a flag that other programs have what render has in its place.
func explainFlag(cmd *cobra.Command, err error) string {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || cmd.Name() != "render" {
		return err.Error()
	}
	for _, habit := range []struct{ names, advice string }{
		{"i input", "name the inputs with no flag"},
		{"y overwrite force", "an existing file is replaced without asking"},
		{"out", "name the output with -o"},
		{"r rate framerate", "give the frames a second with --fps"},
		{"s width height resolution", "size the canvas with --size"},
		{"c b crf codec bitrate preset", `choose the encoder's settings with --ffmpeg-args, as in --ffmpeg-args "-crf 24"`},
		{"t trim start end duration", "cut a clip in its layer, as in '{image: clip.mp4, trim: [2, 10]}', or choose frames with --frames"},
		{"var vars define", "set a variable with --set NAME=VALUE"},
		{"csv table", "fill variables from a table with --data"},
		{"text font subtitles audio", `this is a key of a layer, as in '{text: Hello, font: Brand.otf}'`},
	} {
		if slices.Contains(strings.Fields(habit.names), unknown.GetSpecifiedName()) {
			return err.Error() + "; " + habit.advice
		}
	}
	return err.Error()
}
