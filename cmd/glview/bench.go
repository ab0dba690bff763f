package main

import (
	"time"

	"github.com/spf13/cobra"

	"example.com/glview/assets"
	"example.com/glview/internal/bench"
	"example.com/glview/internal/verify"
	"example.com/glview/scenefile"
)

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [INPUT...]",
		Short: "Time the backends, and check what they drew",
		Long: `Time whole frames of each input on every backend that opens here. Each input is
a scene of its own. With no input, time the demos.

The pixels of a timed frame are compared with the reference, and the exit
status is 1 if any differ.`,
		Example: `  glview bench
  glview bench scene.yaml --backend cpu --threads 1
  glview bench window --json`,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON in place of the table")
	budget := cmd.Flags().Duration("time", 300*time.Millisecond, "time each scene on each backend for this `long`")
	loading, drawing := sceneFlags(cmd), backendFlags(cmd, "each that opens")

	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		if len(inputs) == 0 {
			inputs = assets.Demos()
		}
		var report bench.Report
		log, write := cmd.OutOrStdout(), report.WriteTable
		if *asJSON {
			log, write = cmd.ErrOrStderr(), report.WriteJSON
		}
		backends, err := verify.Open(log, *drawing)
		if err != nil {
			return err
		}
		defer verify.Close(backends)

		for _, input := range inputs {
			s, err := scenefile.Load([]string{input}, *loading)
			if err != nil {
				return err
			}
			if err := report.Add(scenefile.Name(input), s, backends, *budget); err != nil {
				return err
			}
		}
		if err := write(cmd.OutOrStdout()); err != nil || report.Verified() {
			return err
		}
		return errDiffer
	}
	return cmd
}
