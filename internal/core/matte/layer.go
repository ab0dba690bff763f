package matte

import (
	"encoding/binary"
	"image"
	"iter"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
)

// Channels is how many a map has. They come in quads, of one 32-bit word each.
const Channels = 16

// A Shape is a kind of layer: a convolution from bytes to bytes. Each output is
// (bias + the sum of weight × input) >> shift, clamped to a byte.
type Shape struct {
	Name   string // of its pass
	Side   int
	Inputs []string // the maps that it reads
	Quads  int      // how much of each it reads
	Format texture.Format
}

// The shapes.
var (
	Edges   = Shape{"screenEdges", 3, []string{"first"}, 2, texture.Wide}
	Spatial = Shape{"screenSpatial", 3, []string{"first"}, 4, texture.Wide}
	Mix     = Shape{"screenMix", 1, []string{"first", "second", "third"}, 4, texture.Wide}
	Head    = Shape{"screenHead", 1, []string{"first", "second"}, 4, texture.Pixel}
)

// A layer's data is a little-endian int32 bias for each of Channels outputs, then
// as many shifts. Then come int8 weights: for each quad that it reads, for each
// output, for each of the quad's channels.
//
// Weights are within ±63, so that two products fit in 16 bits, as AVX2 needs.
// No sum reaches 2^24, so GLSL's floats hold them exactly.
const (
	ShiftsAt  = 4 * Channels
	WeightsAt = 2 * ShiftsAt
	QuadBytes = 4 * Channels
)

type layer struct {
	Shape
	data string
	pass *texture.Pass
}

// reads returns how many bytes a layer reads for each texel.
func (s Shape) reads() int { return s.Side * s.Side * len(s.Inputs) * s.Quads * 4 }

func (s Shape) dataBytes() int { return WeightsAt + s.reads()*Channels }

// SignedBiasesAt returns where a layer's table has the biases for inputs that are 128 less.
func (s Shape) SignedBiasesAt() int { return s.dataBytes() + 4*Channels*s.reads() }

// A reader hands out the weights to one layer after another.
type reader struct{ rest string }

func (r *reader) layer(shape Shape, d density) *layer {
	l := &layer{Shape: shape, data: r.rest[:shape.dataBytes()]}
	r.rest = r.rest[len(l.data):]
	slots := []texture.Slot{{Name: "weights", Format: texture.Word, Table: true}}
	for _, name := range shape.Inputs {
		slots = append(slots, texture.Slot{Name: name, Format: texture.Wide})
	}
	l.pass = d.define(texture.Pass{Name: shape.Name, Format: shape.Format, Slots: slots, Row: shape.row, Source: l.glsl})
	return l
}

// taps yields the input and the offset of each texel that a layer reads, in the order of its weights.
func (s Shape) taps() iter.Seq2[int, image.Point] {
	return func(yield func(int, image.Point) bool) {
		for i := range len(s.Inputs) * s.Side * s.Side {
			if !yield(i/(s.Side*s.Side), image.Pt(i%s.Side-s.Side/2, i/s.Side%s.Side-s.Side/2)) {
				return
			}
		}
	}
}

func (l *layer) word(at int) int32 {
	return int32(l.data[at]) | int32(l.data[at+1])<<8 | int32(l.data[at+2])<<16 | int32(l.data[at+3])<<24
}

func (l *layer) bias(output int) int32  { return l.word(4 * output) }
func (l *layer) shift(output int) int32 { return l.word(ShiftsAt + 4*output) }

// weight counts its inputs through all the channels of all the taps.
func (l *layer) weight(input, output int) int32 {
	return int32(int8(l.data[WeightsAt+input/4*QuadBytes+4*output+input%4]))
}

// table returns the layer's data, and then its weights again with two outputs'
// in each 64-bit number, which halves plain Go's multiplying. The signed biases come last.
func (l *layer) table() []byte {
	table := []byte(l.data)
	for input := range l.reads() {
		for n := 0; n < Channels; n += 2 {
			table = binary.LittleEndian.AppendUint64(table, uint64(int64(l.weight(input, n))+int64(l.weight(input, n+1))<<32))
		}
	}
	for output := range Channels {
		bias := l.bias(output)
		for input := range l.reads() {
			bias += 128 * l.weight(input, output)
		}
		table = binary.LittleEndian.AppendUint32(table, uint32(bias))
	}
	return table
}

func (s Shape) row(a *texture.Args) {
	part := func(at int) raster.Rows { return a.In[0].From(at/4, 0) }
	biases, shifts := raster.Row[int32](part(0), 0, Channels), raster.Row[int32](part(ShiftsAt), 0, Channels)
	pairs := raster.Row[[Channels / 2]int64](part(s.dataBytes()), 0, s.reads())
	inputs := make([]uint8, 0, 9*Channels)
	for x := range a.Width {
		inputs = inputs[:0]
		for input, offset := range s.taps() {
			inputs = append(inputs, a.In[1+input].From(x+offset.X, offset.Y).Bytes(0, 1)[:4*s.Quads]...)
		}
		sums := weigh(inputs, pairs)
		outputs := a.Dst.From(x, 0).Bytes(0, 1)
		for n := range outputs {
			sum := sums[n/2]
			if n%2 == 1 {
				sum = (sum + 1<<31) >> 32 // with what the lower half borrowed
			}
			outputs[n] = uint8(min(max((biases[n]+int32(sum))>>shifts[n], 0), 255))
		}
	}
}

// weigh is written out so that its sums stay in registers.
func weigh(inputs []uint8, pairs [][Channels / 2]int64) [Channels / 2]int64 {
	var a, b, c, d, e, f, g, h int64
	for i, input := range inputs {
		v, w := int64(input), &pairs[i]
		a, b, c, d = a+v*w[0], b+v*w[1], c+v*w[2], d+v*w[3]
		e, f, g, h = e+v*w[4], f+v*w[5], g+v*w[6], h+v*w[7]
	}
	return [...]int64{a, b, c, d, e, f, g, h}
}
