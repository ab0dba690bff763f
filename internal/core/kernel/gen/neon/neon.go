// Package neon translates AVX2 kernels for 64-bit Arm, so that a formula is
// described only once.
//
// Nearly all of AVX2 treats a register as two separate halves of 128 bits. Each
// half becomes a NEON register, and the loop comes out unrolled twice. The input
// has no registers yet: once translated, the code is tidied and given Arm's.
package neon

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// ErrUnsupported means that a kernel uses something with no translation.
var ErrUnsupported = errors.New("no translation")

// Translate returns Go assembly for a function of file. If that has just one
// argument, it must change nothing in the struct that it points to. arch is the
// architecture to assume, such as "armv8-a".
func Translate(file *ir.File, f *ir.Function, arch string) (string, error) {
	t := newTranslator(file, f)
	if err := t.translate(); err != nil {
		return "", err
	}
	t.optimise()
	t.allocate()
	return t.assemble(f, arch)
}

// Native returns an instruction that sets each half of result by Arm code. In
// that, v1, v2 and so on are the same half of each argument.
func Native(code string, result reg.Register, arguments ...operand.Op) *ir.Instruction {
	return &ir.Instruction{Opcode: code, Inputs: arguments, Outputs: []operand.Op{result}}
}

type translator struct {
	program
	function  *ir.Function
	tables    map[string][]byte // the file's constants
	variables map[reg.ID]bool   // the registers that are set in more than one place
	registers map[reg.ID]halves
	flags     map[string]string // Arm's name for each x86 condition that can be tested now

	// The instruction in hand has its operands in Intel's order, with the result first.
	opcode   string
	operands []operand.Op
	next     string // the opcode after it
}

func newTranslator(file *ir.File, f *ir.Function) *translator {
	return &translator{
		program: newProgram(f.LocalSize), function: f,
		tables: tablesOf(file), variables: variablesOf(f), registers: map[reg.ID]halves{},
	}
}

// A refusal is the panic with which the translator gives up.
type refusal string

func (t *translator) require(holds bool, what string) {
	if !holds {
		panic(refusal(what))
	}
}

func (t *translator) translate() (err error) {
	nodes := t.function.Nodes
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = fmt.Errorf("%w for %s: %s", ErrUnsupported, t.opcode, cause)
		default:
			panic(cause)
		}
	}()
	for n, node := range nodes {
		switch node := node.(type) {
		case ir.Label:
			t.place(string(node))
			t.flags = nil
		case *ir.Instruction:
			t.opcode, t.operands, t.next = node.Opcode, intelOrder(node), firstOpcode(nodes[n+1:])
			t.instruction(node)
		}
	}
	return nil
}

func (t *translator) instruction(i *ir.Instruction) {
	if i.Operands == nil && i.Outputs != nil { // from Native
		t.eachHalf(i.Opcode, i.Outputs[0], i.Inputs...)
		return
	}
	for _, family := range []func() bool{t.arithmetic, t.shuffle, t.transfer, t.control, t.scalar} {
		if family() {
			return
		}
	}
	t.require(false, "add it to gen/neon")
}

func intelOrder(i *ir.Instruction) []operand.Op {
	reversed := slices.Clone(i.Operands)
	slices.Reverse(reversed)
	return reversed
}

func firstOpcode(nodes []ir.Node) string {
	if len(nodes) > 0 {
		if i, ok := nodes[0].(*ir.Instruction); ok {
			return i.Opcode
		}
	}
	return ""
}
