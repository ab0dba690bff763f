package viewer

import (
	"slices"

	"example.com/glview/assets"
	"example.com/glview/internal/scenedoc"
)

// A bookmark is the user's own files, as they were left for the gallery.
type bookmark struct {
	name   string
	inputs []string
	load   scenedoc.Options

	files  []string
	file   int
	around func(file string) []string
}

// showsDemo reports whether what is open came from the gallery, and has not been saved as the user's own.
func (v *Viewer) showsDemo() bool {
	return v.work != nil && v.work.doc.Path() == "" && slices.Equal(v.files, assets.Demos())
}

func (v *Viewer) toggleGallery() {
	if v.work == nil {
		v.leaveGallery()
		return
	}
	v.unlessUnsaved(func() {
		if inputs, load := v.work.doc.Inputs(); !v.showsDemo() && inputs[0] != scenedoc.Blank {
			v.bookmark = &bookmark{v.work.name, inputs, load, v.files, v.file, v.around}
		}
		v.replaceWork(nil)
	})
}

func (v *Viewer) leaveGallery() {
	b := v.bookmark
	v.files, v.file, v.around, v.opts.Load = b.files, b.file, b.around, b.load
	v.camera.fit()
	if err := v.open(b.inputs); err != nil {
		v.failure = err
	}
}

func (v *Viewer) openDemo(index int) { v.openOthers(assets.Demos(), index) }
