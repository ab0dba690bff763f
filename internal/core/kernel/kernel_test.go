package kernel

import (
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// guard is how many pixels round a block a kernel must leave alone.
const guard = 20

// newBlock returns seeded arguments for a kernel, and the whole of the memory behind Dst.
func newBlock(kernel string, width, offset int, inPlace bool) (*Block, []color.NRGBA) {
	rng := rand.New(rand.NewPCG(uint64(width), uint64(offset)))
	is := func(names ...string) bool { return slices.Contains(names, kernel) }
	level := func() uint8 { return [...]uint8{0, 255, uint8(rng.Uint32()), uint8(rng.Uint32())}[rng.IntN(4)] }
	b := &Block{Width: width, Height: 1, FirstBit: offset % 8, Opacity: level(), Color: color.NRGBA{level(), level(), level(), level()}}
	if !is("FogTexels", "Tinted", "Straighten", "Nearest", "Cover", "Linear", "Scaled", "Over", "Mix256", "Scatter", "ToLuma", "ToChroma", "Classify") {
		b.Height += rng.IntN(3)
	}
	rows := func(opaque bool) (raster.Rows, []color.NRGBA) {
		stride := width + guard + rng.IntN(3)
		all := make([]color.NRGBA, 4*stride+2*guard+offset)
		for i := range all {
			if all[i] = (color.NRGBA{level(), level(), level(), level()}); opaque {
				all[i].A = 255
			}
		}
		return raster.RowsOf(all[guard+offset:], stride), all
	}
	opaque := is("Dissolve", "Dissolve256", "Alpha256", "Alpha", "FadedAlpha", "Fog", "AddLight", "EraseOpaque") || rng.IntN(2) == 0
	var memory []color.NRGBA
	b.Dst, memory = rows(opaque)
	if b.Under, _ = rows(opaque); inPlace || kernel == "StencilInPlace" {
		b.Under = b.Dst
	}
	b.Src, _ = rows(is("Dissolve", "Dissolve256", "ToChroma", "AddLight"))
	b.ChromaTap = width%2*2 - 1
	b.AndMask, _ = rows(false)
	bytes := func(n int) []uint8 {
		all := make([]uint8, n+raster.Slack)
		for i := range all {
			all[i] = level()
		}
		return all
	}
	b.Plane = raster.RowsOf(bytes(3*(width+1)), width+1)
	packed := func() raster.Rows {
		all := NewPacked(3 * width)
		for i := range all {
			all[i] = Packed{level(), level(), level()}
		}
		return raster.RowsOf(all, width)
	}
	if !b.Under.Same(b.Dst) && rng.IntN(2) == 0 {
		b.Under = packed()
	}
	if kernel == "Scatter" || is("Copy", "Dissolve", "Dissolve256", "Blend", "AddLight") && rng.IntN(2) == 0 {
		b.Src = packed()
	}
	b.Stream, b.Tint = rng.IntN(2) == 0, [...]scene.Tint{{}, scene.TintOf(color.NRGBA{R: level(), G: level(), B: level()})}[width%2]

	texture := image.Pt([...]int{1, 2, width, width}[rng.IntN(4)], 1+rng.IntN(3))
	b.TextureWidth, b.TextureHeight = int32(texture.X), int32(texture.Y)
	pose := warp.Pose{CentreX: float64(width) / 2, CentreY: rng.Float64(), Width: float64(width) * (0.5 + rng.Float64()), Height: 4, Cos: 1}
	if rng.IntN(2) == 0 {
		pose.Sin, pose.Cos = 0.0998, -0.995
	}
	if kernel == "Scaled" {
		pose.Sin, pose.Cos, pose.Width, b.LowerShare = 0, 1, max(pose.Width, 0.67*float64(texture.X)), level()
	}
	mapping := pose.Map(texture)
	b.Window = mapping.Window(0, 0)

	b.makeSamples()
	if is("Over", "Mix256", "Tinted", "Straighten") {
		[]Func{cover, linear}[rng.IntN(2)](b)
	}
	return b, memory
}

func (b *Block) makeSamples() {
	b.RB, b.GA = raster.RowsOf(make([][2]uint16, b.Width+raster.Slack), 0), raster.RowsOf(make([][2]uint16, b.Width+raster.Slack), 0)
}

func TestEverySetMatchesPortable(t *testing.T) {
	plain := reflect.ValueOf(portable())
	for _, set := range Sets()[1:] {
		for field, value := range reflect.ValueOf(set).Fields() {
			if kernel, isKernel := reflect.TypeAssert[Func](value); isKernel {
				t.Run(set.Name+"/"+field.Name, func(t *testing.T) {
					compare(t, field.Name, plain.FieldByIndex(field.Index).Interface().(Func), kernel)
				})
			}
		}
		for i, kernel := range set.Blends {
			if kernel != nil {
				t.Run(set.Name+"/"+scene.Blend(i).String(), func(t *testing.T) { compare(t, "Blend", portable().Blends[i], kernel) })
			}
		}
	}
}

// planeBytes returns how much of each row of Plane is to be compared.
func planeBytes(kernel string, width int) int {
	if kernel == "ToChroma" {
		return width + 1
	}
	return (width + 7) / 8
}

func offsetStep() int {
	if testing.Short() {
		return 15
	}
	return 1
}

// widths has every remainder, on both sides of what counts as a sprite's row.
func widths() (all []int) {
	for width := 1; width <= 160; width++ {
		if !testing.Short() || width <= 34 || width%16 <= 1 {
			all = append(all, width)
		}
	}
	return all
}

func compare(t *testing.T, name string, plain, kernel Func) {
	t.Helper()
	for _, width := range widths() {
		for offset := 0; offset < 16; offset += offsetStep() {
			inPlace := (width+offset)%2 == 0
			want, wantMemory := newBlock(name, width, offset, inPlace)
			got, gotMemory := newBlock(name, width, offset, inPlace)
			plain(want)
			kernel(got)
			if !slices.Equal(wantMemory, gotMemory) {
				t.Fatalf("width %d, offset %d: pixels differ", width, offset)
			}
			for y := range 2 {
				if n := planeBytes(name, width); !slices.Equal(raster.Row[uint8](want.Plane, y, n), raster.Row[uint8](got.Plane, y, n)) {
					t.Fatalf("width %d, offset %d: bits differ", width, offset)
				}
			}
			for x := range width {
				if w, g := want.samples().get(x), got.samples().get(x); w != g {
					t.Fatalf("width %d, offset %d: sample %d is %v, want %v", width, offset, x, g, w)
				}
			}
		}
	}
}

// The assembly divides floats where Go divides integers.
func TestOverAtEveryPairOfAlphas(t *testing.T) {
	const n = scene.MaxSide
	src, under := make([]color.NRGBA, n), make([]color.NRGBA, n)
	rng := rand.New(rand.NewPCG(1, 1))
	rounds := 64
	if testing.Short() {
		rounds = 2
	}
	for round := range rounds {
		for i := range n {
			v, pair := rng.Uint64(), round%2*n+i
			src[i] = color.NRGBA{uint8(v), uint8(v >> 8), uint8(v >> 16), uint8(pair)}
			under[i] = color.NRGBA{uint8(v >> 24), uint8(v >> 32), uint8(v >> 40), uint8(pair >> 8)}
		}
		var want []color.NRGBA
		for _, set := range Sets() {
			b := &Block{Width: n, Src: raster.RowsOf(src, 0), Under: raster.RowsOf(under, 0), Dst: raster.RowsOf(make([]color.NRGBA, n), 0), Opacity: 255}
			b.makeSamples()
			set.Cover(b)
			if set.Over(b); want == nil {
				want = b.row(b.Dst, 0)
			}
			if !slices.Equal(b.row(b.Dst, 0), want) {
				t.Fatalf("%s differs in round %d", set.Name, round)
			}
		}
	}
}
