package main

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/texture"
)

type (
	op  = operand.Op
	mem = operand.Mem
)

// shape says which of Block.Width and Block.Height a kernel looks at.
type shape int

const (
	noPixels shape = iota
	oneRow
	manyRows
)

// An asm writes one kernel.
type asm struct {
	*build.Context
	isa
	constants map[string]mem
	pass      *texture.Pass // nil for a kernel that takes a Block
	block     reg.Register
	width     op            // of a row, in lanes
	x         reg.GPVirtual // the first pixel of the vector in hand
	streams   []stream
	labels    int

	// A kernel that can read packed pixels has two loops. The one for short
	// rows of whole pixels, which sprites are, has no branch and no prefetch.
	mayBePacked []string
	long        bool

	inTail bool      // the body is being written for the last, partial vector
	tail   condition // the lanes of that vector which hold pixels
}

// A stream is a pointer that moves down the rows of one of the Block's fields.
type stream struct {
	row   reg.GPVirtual
	field string
}

// kernel writes the loop over rows and vectors round a recipe's body.
func (a *asm) kernel(name string, s shape, r recipe) {
	a.Function(name)
	a.SignatureExpr("func(b *struct{})")
	a.block = a.Load(a.Param("b"), a.GP64())
	a.x = a.GP64()
	if s == noPixels {
		r(a)()
		a.RET()
		return
	}
	a.width = a.field("Width")
	if a.pass != nil && a.words() > 1 {
		a.width = a.GP64()
		a.IMUL3Q(operand.I8(a.words()), a.field("Width"), a.width)
	}
	body := r(a)

	whole, rest, rows := a.GP64(), a.GP64(), a.GP64()
	a.MOVQ(a.width, whole)
	a.MOVQ(whole, rest)
	a.ANDQ(operand.I8(-a.lanes), whole)
	a.SUBQ(whole, rest)
	a.tail = a.firstLanes(rest)
	if s == manyRows {
		a.MOVQ(a.field("Height"), rows)
	}

	loop := func() {
		row, vector, tail, done := a.label("row"), a.label("vector"), a.label("tail"), a.label("done")
		a.Label(string(row))
		a.XORQ(a.x, a.x)
		a.TESTQ(whole, whole)
		a.JZ(tail)
		a.Label(string(vector))
		a.inTail = false
		body()
		a.ADDQ(operand.U8(a.lanes), a.x)
		a.CMPQ(a.x, whole)
		a.JB(vector)

		a.Label(string(tail))
		a.CMPQ(a.x, a.width)
		a.JAE(done)
		a.inTail = true
		body()

		a.Label(string(done))
		if s == manyRows {
			for _, st := range a.streams {
				stride := a.GP64()
				a.MOVLQSX(a.field(st.field+".stride"), stride)
				a.ADDQ(stride, st.row)
			}
			a.DECQ(rows)
			a.JG(row)
		}
		a.VZEROUPPER()
		a.RET()
	}
	if len(a.mayBePacked) == 0 {
		loop()
		return
	}
	long := a.label("long")
	for _, field := range a.mayBePacked {
		a.CMPL(a.field(field+".size"), operand.U8(4))
		a.JNE(long)
	}
	a.CMPQ(whole, operand.U8(shortRow))
	a.JA(long)
	loop()
	a.Label(string(long))
	a.long = true
	loop()
}

const shortRow = 112

// words returns how many lanes a texel of the pass's result takes.
func (a *asm) words() int { return a.pass.Format.Bytes() / 4 }

// field returns a field of the Block by its path, such as "Window.Cos". For a
// pass, the path starts with a slot, a parameter or a field of texture.Args.
// Offsets come from the Go types, so the two cannot drift apart.
func (a *asm) field(path string) mem {
	t, offset := reflect.TypeFor[kernel.Block](), 0
	if a.pass != nil {
		t, offset, path = a.passRoot(path)
	}
	for name := range strings.SplitSeq(path, ".") {
		f, found := t.FieldByName(name)
		if !found {
			panic(t.String() + " has no " + name)
		}
		t, offset = f.Type, offset+int(f.Offset)
	}
	return mem{Base: a.block, Disp: offset}
}

// passRoot returns the type and offset that a pass's path starts from, and the rest of the path.
func (a *asm) passRoot(path string) (t reflect.Type, offset int, rest string) {
	var args texture.Args
	first, rest, _ := strings.Cut(path, ".")
	for i, slot := range a.pass.Slots {
		if slot.Name == first {
			return reflect.TypeOf(args.In[i]), int(unsafe.Offsetof(args.In) + uintptr(i)*unsafe.Sizeof(args.In[i])), rest
		}
	}
	if _, found := reflect.TypeOf(args).FieldByName(first); found {
		return reflect.TypeOf(args), 0, path
	}
	return a.pass.Params, int(unsafe.Offsetof(args.Params)), path
}

// at returns texture.Args.At for a slot, along an axis.
func (a *asm) at(slot, axis int) mem { return a.field("At").Offset(8*slot + 4*axis) }

// scalar loads a 32-bit number, with its sign.
func (a *asm) scalar(m mem) reg.GPVirtual {
	r := a.GP64()
	a.MOVLQSX(m, r)
	return r
}

// stream returns the address, in the current row, of the vector in hand.
func (a *asm) stream(field string, scale uint8) mem {
	row := a.GP64()
	a.MOVQ(a.field(field+".corner"), row)
	a.streams = append(a.streams, stream{row, field})
	return mem{Base: row, Index: a.x, Scale: scale}
}

func (a *asm) pixels(field string) mem { return a.stream(field, 4) }

func (a *asm) label(name string) operand.LabelRef {
	a.labels++
	return operand.LabelRef(fmt.Sprint(name, a.labels))
}
