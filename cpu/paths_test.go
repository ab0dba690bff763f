package cpu_test

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/conformance/conformtest"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

func noise(size image.Point, leastAlpha uint8) *scene.Picture {
	return prepare.Build(size, func(dst []color.NRGBA, y int) {
		rng := rand.New(rand.NewPCG(uint64(y), uint64(size.X)))
		for x := range dst {
			v := rng.Uint32()
			dst[x] = color.NRGBA{R: uint8(v), G: uint8(v >> 8), B: uint8(v >> 16), A: max(uint8(v>>24), leastAlpha)}
		}
	})
}

func caseOf(name string, steps ...conformance.Step) conformance.Case {
	return conformance.Case{Name: name, Steps: func() iter.Seq[conformance.Step] { return slices.Values(steps) }}
}

func everySet(t *testing.T) map[string]scene.Renderer {
	t.Helper()
	renderers := map[string]scene.Renderer{}
	for _, name := range cpu.InstructionSets() {
		renderers[name] = open(t, cpu.Options{Instructions: name})
	}
	return renderers
}

// Sprites on such a canvas are drawn elsewhere, and then copied.
func TestCrowdedRowsThatAre4KiBApart(t *testing.T) {
	size := image.Pt(2048, 48)
	first, second := traffic(size, 400, scene.Nearest), traffic(size, 500, scene.Nearest)
	regions := []image.Rectangle{image.Rect(5, 3, 1500, 41), image.Rect(1400, 20, 1600, 48)}
	steps := []conformance.Step{{Frame: first}, {Frame: second, Regions: regions}, {Frame: second}}
	conformtest.Run(t, []conformance.Case{caseOf("sprites", steps...)}, everySet(t))
}

// The second frame draws from packed pictures.
func TestLargeMix256Layers(t *testing.T) {
	size := image.Pt(517, 256)
	var cases []conformance.Case
	for _, leastAlpha := range []uint8{0, 255} {
		for _, fade := range []scene.Fade{0, 153} {
			top := scene.Layer{Picture: noise(size.Add(image.Pt(1, 0)), leastAlpha), Blend: scene.Mix256, Fade: fade}
			step := conformance.Step{Frame: &scene.Frame{Size: size, Layers: []scene.Layer{{Picture: noise(size, 255)}, top}}}
			cases = append(cases, caseOf(fmt.Sprintf("alpha from %d, fade %d", leastAlpha, fade), step, step))
		}
	}
	conformtest.Run(t, cases, everySet(t))
}

// The cores share out the placements of all the layers, and each part may begin in any of them.
func TestCrowdsKeepTheirOrder(t *testing.T) {
	size, rng := image.Pt(150, 140), rand.New(rand.NewPCG(1, 2))
	crowd := func(l scene.Layer, count int, vary func(p *scene.Placement)) scene.Layer {
		l.Placements = make([]scene.Placement, count)
		for i := range l.Placements {
			l.Placements[i].At = scene.Pt(float64(rng.IntN(size.X+20)-15), float64(rng.IntN(size.Y+20)-15))
			vary(&l.Placements[i])
		}
		return l
	}
	plain, soft := func(*scene.Placement) {}, noise(image.Pt(4, 5), 0)
	layers := []scene.Layer{
		{Picture: noise(size, 255)},
		crowd(scene.Layer{Picture: soft}, 900, plain),
		crowd(scene.Layer{Picture: noise(image.Pt(5, 5), 255)}, 100, plain),
		crowd(scene.Layer{Picture: soft, AndMask: noise(image.Pt(4, 5), 255), Blend: scene.Xor}, 300, plain),
		crowd(scene.Layer{Picture: noise(image.Pt(12, 4), 0), Sheet: scene.Sheet{Cell: image.Pt(4, 4)}, Fade: 40}, 1500, func(p *scene.Placement) {
			p.Cell, p.Fade = uint32(rng.IntN(2)*2), scene.Fade(rng.IntN(4)*85)
			p.Tint = scene.TintOf(color.NRGBA{R: 255, G: uint8(255 - rng.IntN(2)*99), B: 255})
		}),
		crowd(scene.Layer{Picture: soft, Blend: scene.Erase}, 300, plain),
		crowd(scene.Layer{Picture: soft}, 300, func(p *scene.Placement) { p.At.X += scene.Pixel / 3 }),
		crowd(scene.Layer{Picture: soft}, 300, plain),
	}
	var steps []conformance.Step
	for n := range layers {
		steps = append(steps, conformance.Step{Frame: &scene.Frame{Size: size, Layers: layers[:n+1]}})
	}
	conformtest.Run(t, []conformance.Case{caseOf("layers", steps...)}, everySet(t))
}

func TestACrowdAllocatesNothing(t *testing.T) {
	f, r := traffic(image.Pt(200, 200), 5000, scene.Nearest), open(t, cpu.Options{})
	defer r.Close()
	canvas, err := r.NewCanvas(f.Size)
	if err != nil {
		t.Fatal(err)
	}
	if n := testing.AllocsPerRun(20, func() { err = canvas.Draw(f) }); n != 0 || err != nil {
		t.Errorf("a frame made %v allocations; error %v", n, err)
	}
}
