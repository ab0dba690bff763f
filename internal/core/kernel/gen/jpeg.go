package main

import (
	"errors"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// jpegKernels are declared in package jpegkernel, whose Go forms they follow.
// They take plain arguments, and leave the ends of rows to Go.
var jpegKernels = []struct {
	name, parameters string
	describe         func(*asm)
}{
	{"inverseSIMD", "dst []byte, stride, step int, src *int16, every, count int, divisors *int16", inverse},
	{"widenSIMD", "dst, near, far []byte, even, odd int", widenChroma},
	{"halveSIMD", "dst, upper, lower []byte", halveChroma},
	{"toRGBSIMD", "dst []uint32, y, cb, cr []byte", jpegToRGB},
	{"loadSIMD", "u *int16, src []uint32, stride int", loadUnit},
	{"forwardSIMD", "u, q *int16, gather *byte", forward},
}

func writeJPEG(set isa) error {
	file := set.newFile()
	for _, k := range jpegKernels {
		a := file
		a.Function(k.name)
		a.SignatureExpr("func(" + k.parameters + ")")
		a.x = a.GP64()
		k.describe(&a)
		a.VZEROUPPER()
		a.RET()
	}
	names, err := file.save("../../../../imagefile/internal/jpegkernel")
	if err == nil && len(names) < len(jpegKernels) {
		return errors.New("package jpegkernel needs all its kernels")
	}
	return err
}

func (a *asm) argument(name string) reg.GPVirtual {
	r := a.GP64()
	a.Load(a.Param(name), r)
	return r
}

// elements returns the address of a slice's element at a.x, at so many bytes to a step.
func (a *asm) elements(name string, scale uint8) mem {
	return mem{Base: a.Load(a.Param(name).Base(), a.GP64()), Index: a.x, Scale: scale}
}

// upTo writes a loop in which a.x goes from 0 to below end.
func (a *asm) upTo(end op, step int, body func()) {
	again, done := a.label("again"), a.label("done")
	a.XORQ(a.x, a.x)
	a.CMPQ(a.x, end)
	a.JAE(done)
	a.Label(string(again))
	body()
	a.ADDQ(operand.U8(step), a.x)
	a.CMPQ(a.x, end)
	a.JB(again)
	a.Label(string(done))
}

// factors returns a constant that VPMADDWD weighs each two halves by.
func (a *asm) factors(low, high int16) mem { return a.splat(halves(low, high)) }

// regroup returns the lower 128 bits of x and y, and their upper ones.
func (a *asm) regroup(x, y vec) (lower, upper vec) {
	lower, upper = a.vec(), a.vec()
	a.VPERM2I128(immediate(0x20), y, x, lower)
	a.VPERM2I128(immediate(0x31), y, x, upper)
	return lower, upper
}

// zip interleaves the lanes, of so many bytes, in each 128 bits of x and y.
func (a *asm) zip(bytes int, x, y vec) (first, second vec) {
	instructions := map[int][2]func(...op){
		1: {a.VPUNPCKLBW, a.VPUNPCKHBW}, 2: {a.VPUNPCKLWD, a.VPUNPCKHWD},
		4: {a.VPUNPCKLDQ, a.VPUNPCKHDQ}, 8: {a.VPUNPCKLQDQ, a.VPUNPCKHQDQ},
	}[bytes]
	return a.apply(instructions[0], x, y), a.apply(instructions[1], x, y)
}

// packedInOrder puts in order what was packed from two vectors, 64 bits of each in turn.
func (a *asm) packedInOrder(packed vec) vec {
	v := a.vec()
	a.VPERMQ(immediate(0b11_01_10_00), packed, v)
	return v
}
