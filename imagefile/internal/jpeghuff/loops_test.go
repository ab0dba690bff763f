package jpeghuff

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// anySpec gives random symbols codes of random lengths. Some tables leave codes
// out, and some have more than there is room for.
func anySpec(random *rand.Rand) Spec {
	spec := Spec{15: 0}
	for i := 1; i < 16; i++ {
		spec[i] = byte(random.IntN(2 + i/4))
		for range spec[i] {
			spec = append(spec, byte(random.Uint32())&[]byte{0x03, 0x13, 0xf0, 0xff}[random.IntN(4)])
		}
	}
	return spec
}

// A Pass takes one code at a time, so it checks the tables that take several.
func TestEveryWayOfReadingAgreesOnAnyBits(t *testing.T) {
	const units = 40
	random := rand.New(rand.NewPCG(1, 2))
	data := make([]byte, 2*Padding)
	for range 200 {
		for i := range data[:Padding] {
			data[i] = byte(random.Uint32())
		}
		c := NewCoding(anySpec(random), anySpec(random))
		s := &Sequence{Stream{data, random.IntN(8 * Padding)}, []Member{{c, 0}, {c, 3}}}
		want, pass := make([]jpegkernel.Block, 2*units), Pass{Stream: s.Stream, Band: Whole}
		for i := range want {
			pass.ReadMean(&want[i], &c.dc, i%2*3)
			pass.ReadLevels(&want[i], new(uint64), &c.ac)
			if i%2 == 1 {
				pass.at.Bit = min(pass.at.Bit, s.End+1)
			}
		}
		for _, l := range []loops{portable(), fastest} {
			var read, skipped Mark
			got := make([]jpegkernel.Block, len(want)+1)
			l.read(s, &read, got)
			l.skip(s, &skipped, units)
			if read != pass.at || skipped != pass.at || !slices.Equal(got, slices.Concat(want, []jpegkernel.Block{{}})) {
				t.Fatalf("read to %v and skipped to %v, not %v; or the levels differ", read, skipped, pass.at)
			}
		}
	}
}

func TestWhatIsPutIsRead(t *testing.T) {
	spec := Spec{7: 128, 15: 128}
	for symbol := range 256 {
		spec = append(spec, byte(symbol))
	}
	book, c := NewBook(spec, spec), NewCoding(spec, spec)
	random := rand.New(rand.NewPCG(3, 4))
	units, want := make([]jpegkernel.Unit, 70), make([]jpegkernel.Block, 6*70)
	for i := range want {
		u, block := &units[i/6], i%6
		for range i / 3 {
			k, level := random.IntN(64), int16(1+random.IntN(1023)>>random.IntN(10))*int16(1-2*random.IntN(2))
			u.Pairs[block/2][int(jpegkernel.PairOrder[k])+block%2*8], want[i][placeOf(k)] = level, level
			u.Nonzero[block] |= 1 << k
		}
	}
	var files [][]byte
	for _, l := range []loops{portable(), fastest} {
		w := NewWriter(book, book)
		w.reserve(len(want) * 256)
		for i := range units {
			l.put(w, &units[i])
		}
		files = append(files, w.Finish(nil))
	}
	s := Sequence{Stream{append(files[0], make([]byte, Padding)...), 8 * len(files[0])}, []Member{{c, 0}, {c, 0}, {c, 0}, {c, 0}, {c, 1}, {c, 2}}}
	got := make([]jpegkernel.Block, len(want))
	s.Read(new(Mark), got)
	if !bytes.Equal(files[0], files[1]) || !slices.Equal(got, want) {
		t.Error("the bits or the levels differ")
	}
}
