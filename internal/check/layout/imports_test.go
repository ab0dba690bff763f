package layout

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages, lowest layer first. Each may import only from
// earlier rows. A folder that is not listed is part of the one it is in.
func layers() [][]string {
	return [][]string{
		{"internal/base/exact", "internal/base/memory", "internal/base/parallel", "internal/base/cache", "internal/base/outfile", "internal/media/numbered", "internal/core/glversion", "internal/check/layout"},
		{"internal/base/raster", "internal/core/glsl", "internal/core/windowing", "internal/core/pixel", "internal/media/geo", "internal/media/table", "internal/media/ffmpeg"},
		{"scene", "internal/check/compare", "internal/media/gifenc", "internal/media/stroke"},
		{"internal/core/fog", "internal/core/warp", "internal/core/snapshot"},
		{"internal/core/texture"},
		{"internal/core/matte"},
		{"internal/core/kernel", "internal/core/prepare"},
		{"screen", "cpuref", "internal/core/plan"},
		{"shaders", "internal/core/glcontext", "internal/check/conformance"},
		{"cpu", "gl", "internal/check/baseline", "internal/check/workload"},
		{".", "internal/job/backend", "internal/core/headings", "internal/media/typeset", "damage"},
		{"auto", "text", "internal/media/untouched"},

		// No renderer knows of time or files.
		{"timeline"},
		{"imagefile", "assets", "internal/media/video"},
		{"internal/media/clip", "internal/media/sound", "internal/media/subtitles", "internal/media/tracks"},
		{"internal/media/live"},
		{"internal/scenedoc", "internal/media/videoenc", "internal/check/reference"},
		{"scenefile", "videofile", "internal/viewer/editor", "internal/viewer/task", "internal/viewer/speaker", "internal/check/webpage", "internal/check/effectdocs"},
		{"internal/job/render", "internal/check/verify", "internal/check/bench", "internal/check/armcount"},
		{"internal/viewer"},
		{"internal/viewer/window"},
		{"cmd/glview", "internal/check/samebytes", "internal/check/doctest", "examples", "tools/jobs", "tools/live"},
	}
}

// place returns the listed package that pkg is or is inside, and its layer.
func place(pkg string) (owner string, layer int) {
	for owner = pkg; ; owner = path.Dir(owner) {
		layer = slices.IndexFunc(layers(), func(row []string) bool { return slices.Contains(row, owner) })
		if layer >= 0 || path.Dir(owner) == "." { // the root package owns no folders
			return owner, layer
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	packages := readTree(t)
	for pkg := range packages {
		owner, layer := place(pkg)
		if layer < 0 {
			t.Errorf("%s has no place in the table of layers; give it one", pkg)
			continue
		}
		for name := range packages.imports(pkg) {
			if its, below := place(name); its != owner && below >= layer {
				t.Errorf("%s imports %s, which is not in a lower layer", pkg, name)
			}
		}
	}
}

func TestPackagesThatStayApart(t *testing.T) {
	packages := readTree(t)
	for _, rule := range []struct{ from, never, because string }{
		{"cpuref", "internal/core/plan internal/core/kernel", "a bug that it shared would make every backend agree"},
		{"scenefile imagefile timeline", "cpuref gl", "reading a scene needs no GPU and no reference"},
		{".", "gl internal/core/glcontext", "Composite needs no cgo and no OpenGL"},
		{"cpu", "cpuref internal/core/glcontext", "it stands alone, and builds without cgo"},
	} {
		for from := range strings.FieldsSeq(rule.from) {
			reached := packages.reach(from, map[string]bool{})
			if len(reached) == 0 {
				t.Errorf("%s imports nothing; has it moved?", from)
			}
			for name := range strings.FieldsSeq(rule.never) {
				if reached[name] {
					t.Errorf("%s must not reach %s: %s", from, name, rule.because)
				}
			}
		}
	}
}
