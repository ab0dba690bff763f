package kernel

import (
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"example.com/glview/internal/core/pixel"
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
	if !is("Tint", "Nearest", "Cover", "Linear", "Over", "Mix256", "Scatter", "FromYUV", "ScreenMeasure", "ScreenCut", "Shrink", "ToLuma", "ToChroma", "Classify", "Weigh") {
		b.Height += rng.IntN(3)
	}
	rows := func(opaque bool) (Rows, []color.NRGBA) {
		stride := width + guard + rng.IntN(3)
		all := make([]color.NRGBA, 4*stride+2*guard+offset)
		for i := range all {
			if all[i] = (color.NRGBA{level(), level(), level(), level()}); opaque {
				all[i].A = 255
			}
		}
		return RowsOf(all[guard+offset:], stride), all
	}
	opaque := is("Dissolve", "Alpha", "FadedAlpha", "Fog") || rng.IntN(2) == 0
	var memory []color.NRGBA
	b.Dst, memory = rows(opaque)
	if b.Under, _ = rows(opaque); inPlace || kernel == "StencilInPlace" {
		b.Under = b.Dst
	}
	b.Src, _ = rows(is("Dissolve", "ToChroma"))
	b.AndMask, _ = rows(false)
	bytes := func(n int) []uint8 {
		all := make([]uint8, n+Slack)
		for i := range all {
			all[i] = level()
		}
		return all
	}
	b.Plane = RowsOf(bytes(3*(width+1)), width+1)
	packed := func() Rows { return RowsOf(unsafe.Slice((*Packed)(bytes(9*width)), 3*width), width) }
	if !b.Under.Same(b.Dst) && rng.IntN(2) == 0 {
		b.Under = packed()
	}
	if kernel == "Scatter" || is("Copy", "Dissolve") && rng.IntN(2) == 0 {
		b.Src = packed()
	}
	b.Stream, b.Weight = rng.IntN(2) == 0, rng.Int32N(18_000)-1600

	b.TextureWidth, b.TextureHeight = int32(width), 3
	pose := warp.Pose{CentreX: float64(width) / 2, CentreY: rng.Float64(), Width: float64(width) * (0.5 + rng.Float64()), Height: 4, Cos: 1}
	if rng.IntN(2) == 0 {
		pose.Sin, pose.Cos = 0.0998, -0.995
	}
	mapping := pose.Map(image.Pt(width, 3))
	b.Window = mapping.Window(0, 0)

	if is("FromYUV", "ScreenMeasure", "ScreenCut", "Shrink") {
		b.fillVideo(rng, bytes, !is("FromYUV"))
	}
	b.makeSamples()
	if kernel == "Over" || kernel == "Mix256" {
		[]Func{cover, linear}[rng.IntN(2)](b)
	}
	return b, memory
}

func (b *Block) fillVideo(rng *rand.Rand, bytes func(int) []uint8, keying bool) {
	stride := b.Width + 4
	b.Decoder, b.Lower = pixel.NewYUVDecoder(2126, 722, rng.IntN(2) == 0), rng.Int32N(4)
	b.Across = pixel.NewChromaAxis(rng.IntN(3) > 0, rng.IntN(2) == 0)
	b.Cb, b.Cr = RowsOf(bytes(2 * stride)[1:], stride), RowsOf(bytes(2 * stride)[1:], stride)
	if !keying {
		return
	}
	margined := func() Rows {
		return RowsOf(unsafe.Slice((*color.NRGBA)(unsafe.Pointer(&bytes(20 * stride)[0])), 5*stride), stride).From(2, 2)
	}
	b.Src, b.Plate, b.Measured, b.Reach = margined(), margined(), margined(), new([4096]int32)
	for i := range b.Reach {
		b.Reach[i] = 192 + int32(i*7%500)
	}
	for i := range b.Ring {
		b.Ring[i] = b.Src.Offset(rng.IntN(5)-2, rng.IntN(5)-2)
	}
	copy(b.Close[:], b.Ring[2:])
	b.Keyer = pixel.Keyer{
		Left: pixel.RGB{-1, 2, -1}, Right: pixel.RGB{1, 0, -1}, Spill: pixel.RGB{1, 1, 0}, Linear: rng.Int32N(2), Sharpen: 28 * rng.Int32N(2),
		Shadow: 1024, Noise: 10, NoiseSlope: 9000, Black: rng.Int32N(40), ClipSlope: 300, Despill: rng.Int32N(257),
	}
}

func (b *Block) makeSamples() {
	b.RB, b.GA = RowsOf(make([][2]uint16, b.Width+Slack), 0), RowsOf(make([][2]uint16, b.Width+Slack), 0)
}

func TestEverySetMatchesPortable(t *testing.T) {
	plain := reflect.ValueOf(portable())
	for _, set := range Sets() {
		for field, value := range reflect.ValueOf(set).Fields() {
			if kernel, isKernel := reflect.TypeAssert[Func](value); isKernel {
				t.Run(set.Name+"/"+field.Name, func(t *testing.T) {
					compare(t, field.Name, plain.FieldByIndex(field.Index).Interface().(Func), kernel)
				})
			}
		}
	}
}

func compare(t *testing.T, name string, plain, kernel Func) {
	t.Helper()
	for width := 1; width <= 70; width++ {
		for offset := range 16 {
			inPlace := (width+offset)%2 == 0
			want, wantMemory := newBlock(name, width, offset, inPlace)
			got, gotMemory := newBlock(name, width, offset, inPlace)
			plain(want)
			kernel(got)
			if !slices.Equal(wantMemory, gotMemory) {
				t.Fatalf("width %d, offset %d: pixels differ", width, offset)
			}
			for y := range 2 {
				if n := (width + 7) / 8; !slices.Equal(Row[uint8](want.Plane, y, n), Row[uint8](got.Plane, y, n)) {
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
	for round := range 64 {
		for i := range n {
			v, pair := rng.Uint64(), round%2*n+i
			src[i] = color.NRGBA{uint8(v), uint8(v >> 8), uint8(v >> 16), uint8(pair)}
			under[i] = color.NRGBA{uint8(v >> 24), uint8(v >> 32), uint8(v >> 40), uint8(pair >> 8)}
		}
		var want []color.NRGBA
		for _, set := range Sets() {
			b := &Block{Width: n, Src: RowsOf(src, 0), Under: RowsOf(under, 0), Dst: RowsOf(make([]color.NRGBA, n), 0), Opacity: 255}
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
