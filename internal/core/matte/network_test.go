package matte

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

func TestTheWeightsSuitEveryBackend(t *testing.T) {
	r := &reader{weights}
	n := readNetwork(r)
	if r.rest != "" {
		t.Errorf("%d bytes of weights are left over", len(r.rest))
	}
	for i, l := range []*layer{n.cellEdges, n.regionNear, n.regionFar, n.cellMix, n.context, n.gate, n.edges, n.mix, n.shapes, n.refine, n.finish, n.result} {
		for output := range Channels {
			largest, sum := int32(0), max(l.bias(output), -l.bias(output))
			for input := range l.reads() {
				weight := max(l.weight(input, output), -l.weight(input, output))
				largest, sum = max(largest, weight), sum+255*weight
			}
			if shift := l.shift(output); largest > 63 || sum >= 1<<24 || shift < 0 || shift > 24 {
				t.Errorf("layer %d, output %d: a weight of %d, a sum of %d, a shift of %d", i, output, largest, sum, shift)
			}
		}
	}
}

// visit calls do on each texture that t is made from.
func visit(t *texture.Texture, do func(*texture.Texture)) {
	do(t)
	for _, in := range t.Inputs {
		if in.Texture != nil {
			visit(in.Texture, do)
		}
	}
}

func TestSkippingWhatIsNotInDoubtChangesNothing(t *testing.T) {
	size, rng := image.Pt(150, 101), rand.New(rand.NewPCG(1, 1))
	picture, pixels := raster.New(size)
	plate, bare := raster.New(size)
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		bare.Row(y)[x] = color.NRGBA{R: 20, G: 180, B: 60, A: 128}
		pixels.Row(y)[x] = color.NRGBA{R: 20, G: uint8(179 + rng.IntN(3)), B: 60, A: 255}
		if (x-130)*(x-130)+(y-90)*(y-90) < 70*70 {
			pixels.Row(y)[x] = color.NRGBA{R: uint8(200 + rng.IntN(9)), G: 120, B: 100, A: 255}
		}
	}
	shot := &scene.Shot{Color: color.NRGBA{R: 20, G: 180, B: 60}, Plate: scene.Adopt(plate), Left: [3]int8{-1, 1, 0}, Right: [3]int8{0, 1, -1}, Spill: [3]int8{0, 1, 0}}
	keyed := func(change func(h *texture.Host, doubt *texture.Input)) []color.NRGBA {
		h := texture.NewHost()
		result := Key(h.Graph, h.Picture(scene.Adopt(picture)), scene.ScreenKey{Shot: shot})
		visit(result, func(t *texture.Texture) {
			if t.Pass != nil && t.Pass.Where() >= 0 {
				change(h, &t.Inputs[t.Pass.Where()])
			}
		})
		pix, _ := h.NewPicture(result).Pixels()
		return pix
	}
	var marks []byte
	sparse := keyed(func(h *texture.Host, doubt *texture.Input) {
		marks = slices.Clone(h.Texels(doubt.Texture, doubt.Bounds()).Bytes(0, doubt.Size.X*doubt.Size.Y))
	})
	whole := keyed(func(h *texture.Host, doubt *texture.Input) {
		everywhere := slices.Repeat([]byte{1}, doubt.Size.X*doubt.Size.Y)
		doubt.Texture = h.Plane(&everywhere, doubt.Size, texture.Byte)
	})
	if !slices.Equal(sparse, whole) {
		t.Error("running the network everywhere gives another picture")
	}
	if inDoubt := slices.DeleteFunc(marks, func(mark byte) bool { return mark == 0 }); len(inDoubt) == 0 || len(inDoubt)*2 > len(marks) {
		t.Errorf("%d cells of %d are in doubt", len(inDoubt), len(marks))
	}
}
