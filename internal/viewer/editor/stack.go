package editor

import "example.com/glview/internal/scenedoc"

// Stack returns the scene as it stands, for another goroutine to build.
func (d *Document) Stack() *scenedoc.Stack { return d.draft.Stack().With(nil) }

// Inputs returns what would open the document again, as it was last saved.
func (d *Document) Inputs() ([]string, scenedoc.Options) { return d.inputs, d.opts }
