package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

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

	drawsSprites bool     // short rows get loops of their own
	long         bool     // the body is being written for other rows
	mayBePacked  []string // fields, which are never packed in a sprite
	forks        []*fork
	heavy        bool // the body is so long that its forks cost nothing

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

	l := loop{asm: a, body: body, whole: a.GP64()}
	rest := a.GP64()
	a.MOVQ(a.width, l.whole)
	a.MOVQ(l.whole, rest)
	a.ANDQ(operand.I8(-a.lanes), l.whole)
	a.SUBQ(l.whole, rest)
	if s == manyRows {
		l.rowsLeft = a.GP64()
		a.MOVQ(a.field("Height"), l.rowsLeft)
	}
	if a.drawsSprites {
		l.sprites(rest)
	}
	a.tail, a.long = a.firstLanes(rest), true
	l.rows(func() {
		l.unlessEmpty(func() { a.eachWay(a.forks, l.vectors) })
		l.lastVector()
	})
}

// A loop writes the loops round a kernel's body.
type loop struct {
	*asm
	body     func()
	whole    reg.GPVirtual // the lanes of a row that fill vectors
	rowsLeft reg.GPVirtual // nil for a kernel of one row
}

// shortRow is the widest that a sprite's rows are taken to be.
const shortRow = 127

// sprites writes loops for short rows of whole pixels, which have no branch and
// no prefetch. Other rows go on to the code that follows.
func (l loop) sprites(rest reg.GPVirtual) {
	long, ragged := l.label("long"), l.label("ragged")
	for _, field := range l.mayBePacked {
		l.CMPL(l.field(field+".size"), operand.U8(4))
		l.JNE(long)
	}
	l.CMPQ(l.whole, operand.U8(shortRow))
	l.JA(long)
	l.TESTQ(rest, rest)
	l.JNZ(ragged)
	l.rows(l.vectors)

	l.Label(string(ragged))
	l.tail = l.firstLanes(rest)
	l.rows(func() {
		l.unlessEmpty(l.vectors)
		l.inTail = true
		l.body()
	})
	l.Label(string(long))
}

// rows writes the loop down the rows, and the kernel's return.
func (l loop) rows(row func()) {
	again := l.label("row")
	l.Label(string(again))
	l.XORQ(l.x, l.x)
	row()
	if l.rowsLeft != nil {
		for _, s := range l.streams {
			l.ADDQ(l.scalar(l.field(s.field+".stride")), s.row)
		}
		l.DECQ(l.rowsLeft)
		l.JG(again)
	}
	l.VZEROUPPER()
	l.RET()
}

func (l loop) unlessEmpty(vectors func()) {
	end := l.label("tail")
	l.TESTQ(l.whole, l.whole)
	l.JZ(end)
	vectors()
	l.Label(string(end))
}

// vectors writes the loop over a row's whole vectors, of which there is at least one.
func (l loop) vectors() {
	again := l.label("vector")
	l.Label(string(again))
	l.inTail = false
	l.body()
	l.ADDQ(operand.U8(l.lanes), l.x)
	l.CMPQ(l.x, l.whole)
	l.JB(again)
}

func (l loop) lastVector() {
	done := l.label("done")
	l.CMPQ(l.x, l.width)
	l.JAE(done)
	l.inTail = true
	l.body()
	l.Label(string(done))
}
