package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/glview/internal/media/live"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/window"
)

func viewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "view [INPUT...]",
		Short: "Open a scene in a window, to inspect and adjust it",
		Long: `Open the inputs in a window, stacked from bottom to top. With none, show the demos.

The scene is loaded again whenever its files change. Press ? for the keys.`,
		Example: `  glview view
  glview view scene.yaml
  glview view photo.jpg '{fog: exp2}'
  glview view /dev/video0 --key screen
  glview view --each *.pcx --key top-left`,
	}
	each := cmd.Flags().Bool("each", false, "show one input at a time, and step through them")
	loading, drawing := sceneFlags(cmd), backendFlags(cmd, "auto")
	cmd.Flags().Lookup("device").Hidden = true // the display decides; window.Run says so

	cmd.RunE = func(_ *cobra.Command, inputs []string) error {
		loading.Live = live.NewInputs()
		defer loading.Live.Close()
		return interruptibly(nil, func(context.Context) error { // so that no draft of an export is left
			return window.Run(viewer.Options{Inputs: inputs, Each: *each, Load: *loading}, *drawing)
		})
	}
	return cmd
}
