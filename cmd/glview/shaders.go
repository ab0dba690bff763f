package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glview/internal/check/reference"
	"example.com/glview/internal/check/webpage"
	"example.com/glview/shaders"
)

type shadersFlags struct{ es, float, vertex, html bool }

func shadersCommand() *cobra.Command {
	var flags shadersFlags
	cmd := &cobra.Command{
		Use:   "shaders [NAME]",
		Short: "List the effects, or print one as a fragment shader that stands alone",
		Long: `List the effects, or print one as a fragment shader to paste into your own
program. It is made of the functions that glview's renderer runs, and gives the
same bytes. --float gives a short form that is within one level, or two for
blur and shadow. For screen, the shader is only the keyer's first estimate, and
--float is a simpler keyer still.

key is a sprite: a textured quad that discards its key colour. The others read
the background as a texture, and write the finished pixel.`,
		Example: `  glview shaders
  glview shaders fog > fog.frag
  glview shaders fog --es --float
  glview shaders --vertex > cover.vert
  glview shaders key --vertex > quad.vert
  glview shaders --html > shaders.html`,
		RunE: func(cmd *cobra.Command, names []string) error {
			if flags.html {
				if len(names) > 0 || flags != (shadersFlags{html: true}) {
					return usageError(cmd, "--html writes every effect in both forms, so it takes no name or other flag")
				}
				return webpage.Write(cmd.OutOrStdout())
			}
			text, err := flags.text(names)
			if err != nil {
				return usageError(cmd, err.Error())
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	for _, e := range reference.Effects() {
		cmd.ValidArgs = append(cmd.ValidArgs, cobra.CompletionWithDesc(e.Name, e.Summary))
	}
	cmd.Flags().BoolVar(&flags.es, "es", false, "write GLSL ES 3.00, for WebGL 2, in place of GLSL 3.30")
	cmd.Flags().BoolVar(&flags.float, "float", false, "print the short form in floats, as a game would write it")
	cmd.Flags().BoolVar(&flags.vertex, "vertex", false, "print the vertex shader: a quad for key, and otherwise a triangle that covers the target")
	cmd.Flags().BoolVar(&flags.html, "html", false, "write a page that runs every effect in WebGL 2 as you edit it, and checks the GPU that shows it")
	return cmd
}

// text returns the shader that was asked for, or else the list.
func (f shadersFlags) text(names []string) (string, error) {
	dialect, form := shaders.GL330, shaders.Exact
	if f.es {
		dialect = shaders.ES300
	}
	if f.float {
		form = shaders.Float
	}
	switch {
	case len(names) > 1:
		return "", errors.New("name one shader at a time")
	case len(names) == 1:
		effect, err := reference.Find(names[0])
		if err != nil {
			return "", err
		}
		if f.vertex {
			return effect.Vertex(dialect), nil
		}
		return effect.Source(dialect, form), nil
	case !f.vertex && (f.es || f.float):
		return "", errors.New("--es and --float need the name of a shader")
	case !f.vertex:
		return effectList(), nil
	}
	return shaders.Vertex(dialect), nil
}

func effectList() string {
	var list strings.Builder
	for _, e := range reference.Effects() {
		fmt.Fprintf(&list, "%-10s%s\n", e.Name, e.Summary)
	}
	return list.String()
}
