//go:build !purego

package jpeghuff

import (
	"golang.org/x/sys/cpu"

	"example.com/glview/imagefile/internal/jpegkernel"
)

// The assembly does what the Go forms do, with the shifts of BMI2 and all its
// state in registers. Every processor that has BMI2 has MOVBE and LZCNT too.
func fastestLoops() loops {
	if !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return portable()
	}
	return loops{
		read: func(s *Sequence, at *Mark, blocks []jpegkernel.Block) {
			s.check(at)
			readBMI(s, at, len(blocks)/len(s.Members), blocks, &jpegkernel.BlockOrder)
		},
		skip: func(s *Sequence, at *Mark, units int) {
			s.check(at)
			skipBMI(s, at, units)
		},
		put: func(w *Writer, u *jpegkernel.Unit) { putBMI(w, u, &jpegkernel.PairOrder, w.pending()) },
	}
}

// check panics unless all that the assembly may read is there.
func (s *Sequence) check(at *Mark) {
	_, _ = s.Data[max(s.End, at.Bit)/8+Padding-1], s.Members[0]
}

//go:noescape
func readBMI(s *Sequence, at *Mark, units int, blocks []jpegkernel.Block, order *[64]uint8)

//go:noescape
func skipBMI(s *Sequence, at *Mark, units int)

//go:noescape
func putBMI(w *Writer, u *jpegkernel.Unit, order *[64]uint8, pending uint64)
