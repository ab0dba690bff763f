package editor

import "example.com/glview/internal/scenedoc"

// Stack returns the scene as it stands, for another goroutine to build.
func (d *Document) Stack() *scenedoc.Stack { return d.draft.Stack().With(nil) }
