package jpegkernel

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
)

func noise(random *rand.Rand, n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(random.Uint32())
	}
	return b
}

// agree runs a kernel of both sets on equal buffers, which have a border.
func agree(t *testing.T, name string, n int, run func(s Set, dst []byte)) {
	t.Helper()
	const border = 64
	want, got := make([]byte, n+2*border), make([]byte, n+2*border)
	run(portable(), want[border:][:n:n])
	run(Fastest, got[border:][:n:n])
	if !bytes.Equal(got, want) {
		t.Fatalf("%s differs from its Go form on %d bytes", name, n)
	}
}

func TestInverseAgreesEvenOnDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 2000 {
		blocks := make([]Block, 5)
		var divisors Block
		for i := range divisors {
			divisors[i] = int16(1 + random.IntN(1<<(round%17)))
			blocks[random.IntN(5)][i] = int16(random.Uint32()) >> (round % 16)
		}
		agree(t, "Inverse", 8*40, func(s Set, dst []byte) { s.Inverse(dst, 40, 16, blocks, 2, &divisors) })
	}
}

func TestResamplingAgrees(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for n := range 200 {
		a, b := noise(random, 2*n+2), noise(random, 2*n+2)
		agree(t, "Widen", 2*n, func(s Set, dst []byte) { s.Widen(dst, a, b, [2]uint16{8, 7}) })
		agree(t, "Halve", n, func(s Set, dst []byte) { s.Halve(dst, a, b) })
	}
}

func TestEveryChromaAgrees(t *testing.T) {
	const n = 1<<16 + 7
	cb, cr := make([]byte, n), make([]byte, n)
	for i := range n {
		cb[i], cr[i] = byte(i), byte(i>>8)
	}
	for _, y := range [][]byte{make([]byte, n), bytes.Repeat([]byte{255}, n), noise(rand.New(rand.NewPCG(5, 6)), n)} {
		agree(t, "ToRGB", 4*n, func(s Set, dst []byte) { s.ToRGB(raster.View(&image.NRGBA{Pix: dst}).Pix, y, cb, cr) })
	}
}

// basis returns the weight of a sample in a frequency.
func basis(frequency, sample int) float64 {
	if frequency == 0 {
		return math.Sqrt(0.125)
	}
	return math.Cos(float64((2*sample+1)*frequency)*math.Pi/16) / 2
}

func TestForwardAgrees(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for round := range 500 {
		divisors := make([]uint16, 128)
		for i := range divisors {
			divisors[i] = max(uint16(random.IntN(256))>>(round%9), 1)
		}
		q := NewQuantiser((*[64]uint16)(divisors), (*[64]uint16)(divisors[64:]))
		img, src := raster.New(image.Pt(19, UnitSide))
		copy(img.Pix, noise(random, len(img.Pix)))
		var want, got Unit
		portable().Forward(&want, src, q)
		Fastest.Forward(&got, src, q)
		if got != want {
			t.Fatalf("round %d differs from the Go form", round)
		}
	}
}

// Black and white in the pattern of a frequency make that one as large as can be.
func TestForwardIsTheCosineTransformAtItsExtremes(t *testing.T) {
	ones := (*[64]uint16)(slices.Repeat([]uint16{1}, 64))
	for pattern := range 128 {
		_, src := raster.New(image.Pt(UnitSide, UnitSide))
		for i := range src.Pix {
			if basis(pattern%8, i%8)*basis(pattern/8%8, i/UnitSide%8) > 0 == (pattern < 64) {
				src.Pix[i] = color.NRGBA{R: 255, G: 255, B: 255}
			}
		}
		var u Unit
		Fastest.Forward(&u, src, NewQuantiser(ones, ones))
		for f := range 64 {
			want := 0.0
			for i := range 64 {
				want += (float64(src.Row(i / 8)[i%8].G) - 128) * basis(f/8, i%8) * basis(f%8, i/8)
			}
			if got := u.Pairs[0][f/8*16+f%8]; math.Abs(float64(got)-want) > 0.7 {
				t.Fatalf("pattern %d: frequency %d is %d, not %.2f", pattern, f, got, want)
			}
		}
	}
}
