package neon

import (
	"encoding/binary"
	"reflect"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// halves are what an x86 register holds. A scalar has only the first.
type halves [2]*value

// variablesOf finds the registers that are set in more than one run of straight
// code. Any other is only a name for the last value that it was given.
func variablesOf(f *ir.Function) map[reg.ID]bool {
	variables, home, run := map[reg.ID]bool{}, map[reg.ID]int{}, 1
	for _, node := range f.Nodes {
		i, ok := node.(*ir.Instruction)
		if !ok || i.IsBranch {
			run++
			continue
		}
		for _, r := range i.OutputRegisters() {
			if home[r.ID()] != 0 && home[r.ID()] != run {
				variables[r.ID()] = true
			}
			home[r.ID()] = run
		}
	}
	return variables
}

func tablesOf(file *ir.File) map[string][]byte {
	tables := map[string][]byte{}
	for _, section := range file.Sections {
		if g, ok := section.(*ir.Global); ok {
			bytes := make([]byte, g.Size)
			for _, d := range g.Data {
				_, _ = binary.Encode(bytes[d.Offset:], binary.LittleEndian, d.Value) // they are numbers, and avo has made room
			}
			tables[g.Symbol.Name] = bytes
		}
	}
	return tables
}

func immediate(o operand.Op) (n int64, ok bool) {
	switch v := reflect.ValueOf(o); {
	case v.CanInt():
		return v.Int(), true
	case v.CanUint():
		return int64(v.Uint()), true
	}
	return 0, false
}

// lastImmediate returns the number that an instruction ends with.
func (t *translator) lastImmediate() int {
	n, ok := immediate(t.operands[len(t.operands)-1])
	t.require(ok, "only a constant will do")
	return int(n)
}

// vectorBytes returns the size of a vector register, or else 0.
func vectorBytes(o operand.Op) int {
	if r, ok := o.(reg.Register); ok && r.Kind() == reg.KindVector {
		return int(r.Size())
	}
	return 0
}

// read returns a register, or so many bytes of memory as a vector.
func (t *translator) read(o operand.Op, bytes int) halves {
	if m, ok := o.(operand.Mem); ok {
		return t.loadVector(m, bytes)
	}
	r, ok := o.(reg.Register)
	t.require(ok && t.registers[r.ID()][0] != nil, "an operand has no value")
	return t.registers[r.ID()]
}

// write sets a register, or stores so many bytes of a vector.
func (t *translator) write(o operand.Op, bytes int, h halves) {
	if m, ok := o.(operand.Mem); ok {
		t.storeVector(m, bytes, h)
		return
	}
	id := o.(reg.Register).ID()
	if vectorBytes(o) == 16 {
		h[1] = t.filled(0)
	}
	for n, v := range h {
		if v != nil && v.variable { // which may change before this register is read
			h[n] = t.assign(&value{vector: v.vector}, v)
		}
	}
	if !t.variables[id] {
		t.registers[id] = h
		return
	}
	if t.registers[id][0] == nil {
		t.registers[id] = halves{{vector: h[0].vector, variable: true}, {vector: true, variable: true}}
	}
	for n, v := range h {
		if v != nil {
			t.assign(t.registers[id][n], v)
		}
	}
}

// result sets the instruction's first operand, a register, to one or two values.
func (t *translator) result(values ...*value) {
	var h halves
	copy(h[:], values)
	t.write(t.operands[0], 0, h)
}
