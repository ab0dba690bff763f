package main

import (
	"github.com/spf13/cobra"

	"example.com/glview/internal/scenedoc"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print a JSON Schema with which editors complete and check scene files",
		Long: `Print a JSON Schema for scene files. Save it, and start a scene with the line

  # yaml-language-server: $schema=scene.schema.json`,
		Example: "  glview schema > scene.schema.json",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return scenedoc.WriteSchema(cmd.OutOrStdout()) },
	}
}
