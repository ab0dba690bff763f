package kernel

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// checked returns a set's passes, each of which also runs the plain one and
// compares, inside a guard border.
func checked(t *testing.T, set Set, ran map[string]bool) map[string]func(*texture.Args) {
	kernels := map[string]func(*texture.Args){}
	for _, p := range texture.Passes() {
		kernel := set.Passes[p.Name]
		if kernel == nil {
			continue
		}
		kernels[p.Name] = func(a *texture.Args) {
			size, margin := p.Format.Bytes(), guard*p.Format.Bytes()
			got := bytes.Repeat([]byte{0xa5}, 2*margin+a.Width*size)
			want, beside := slices.Clone(got), *a
			beside.Dst = raster.RowsIn(got[margin:], 0, size)
			kernel(&beside)
			p.Row(a)
			copy(want[margin:], a.Dst.Bytes(0, a.Width))
			if ran[p.Name] = true; !bytes.Equal(got, want) && !t.Failed() {
				t.Errorf("%s differs on %d texels from (%d, %d)", p.Name, a.Width, a.X, a.Y)
			}
		}
	}
	return kernels
}

// Passes get their arguments from real layers, at every width and from odd corners.
func TestEveryPassMatchesPlainGo(t *testing.T) {
	for _, set := range Sets()[1:] {
		ran, rng, host := map[string]bool{}, rand.New(rand.NewPCG(1, 2)), texture.NewHost()
		host.Threads, host.Kernels = 1, checked(t, set, ran)
		host.DrawGroup = func(f *scene.Frame, _ image.Rectangle, dst raster.Grid) {
			for y := range dst.Size.Y {
				for x := range dst.Row(y) {
					dst.Row(y)[x] = color.NRGBA{uint8(rng.Uint32()), uint8(rng.Uint32()), uint8(rng.Uint32()), uint8(rng.Uint32()|-uint32(y&1)) | f.Background.A/255*255}
				}
			}
		}
		prepared, cases := prepare.Cache{Graph: host.Graph}, []conformance.Case{conformance.Video(24), conformance.ToneMapped(), conformance.SelfTest()}
		for seed := range 150 / offsetStep() {
			cases = append(cases, conformance.RandomGroups(seed))
		}
		for _, c := range cases {
			for step := range c.Steps() {
				for i := range step.Frame.Layers {
					l := &step.Frame.Layers[i]
					shape := prepare.ShapeOf(l, step.Frame.Size)
					source := prepared.Source(l, &shape, 0, image.Pt(1+rng.IntN(70), 1+rng.IntN(20)))
					part := source.Cell
					part.Min = part.Min.Add(image.Pt(rng.IntN(part.Dx()), rng.IntN(part.Dy())).Div(2))
					source.Texels(host, part)
					prepared.EndFrame()
				}
			}
		}
		if len(ran) != len(set.Passes) {
			t.Errorf("%s: of %v, only %v ran", set.Name, slices.Sorted(maps.Keys(set.Passes)), slices.Sorted(maps.Keys(ran)))
		}
	}
}
