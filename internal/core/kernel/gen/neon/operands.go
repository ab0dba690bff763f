package neon

import (
	"encoding/binary"
	"fmt"
	"math/bits"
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
				copy(bytes[d.Offset:], bytesOf(d.Value))
			}
			tables[g.Symbol.Name] = bytes
		}
	}
	return tables
}

func bytesOf(c operand.Constant) []byte {
	if s, ok := c.(operand.String); ok {
		return []byte(s)
	}
	bytes, _ := binary.Append(nil, binary.LittleEndian, c) // every other constant has a fixed size
	return bytes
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

// localsAt is where locals start on the stack, past the return address and aligned.
const localsAt = 16

// locate returns a register and an offset that add up to m's address.
func (t *translator) locate(m operand.Mem) (base *value, offset int) {
	switch m.Base {
	case reg.StackPointer:
		base = t.emit(fmt.Sprintf("add x0, sp, #%d", localsAt))
	case reg.StaticBase:
		base = t.offset(t.pool, t.inPool(t.tables[m.Symbol.Name]))
	case nil:
		base = t.number(0)
	default:
		base = t.read(m.Base, 0)[0]
	}
	if m.Index != nil && vectorBytes(m.Index) == 0 {
		base = t.emit(scaledAdd(m.Scale), base, t.read(m.Index, 0)[0])
	}
	return base, m.Disp
}

func scaledAdd(scale uint8) string {
	if scale == 1 {
		return "add x0, x1, x2"
	}
	return fmt.Sprintf("add x0, x1, x2, lsl #%d", bits.TrailingZeros8(scale))
}

func (t *translator) address(m operand.Mem) *value { return t.offset(t.locate(m)) }

// maxImmediate is the most that Arm adds or compares without a register.
const maxImmediate = 4095

func (p *program) offset(base *value, by int) *value {
	switch {
	case by == 0:
		return base
	case max(by, -by) <= maxImmediate:
		return p.emit(fmt.Sprintf("add x0, x1, #%d", by), base)
	}
	return p.emit("add x0, x1, x2", base, p.number(int64(by)))
}

// access emits a load or a store, such as "ldr w0", of so many bytes at m.
func (t *translator) access(code string, m operand.Mem, bytes int, stored ...*value) *instruction {
	base, offset := t.locate(m)
	fits := -256 <= offset && offset < 256 || offset > 0 && offset%bytes == 0 && offset/bytes <= maxImmediate
	if bytes == 32 {
		fits = offset%16 == 0 && -1024 <= offset && offset < 1024
	}
	if !fits {
		base, offset = t.offset(base, offset), 0
	}
	place := fmt.Sprint("x", len(stored)+1)
	if offset != 0 {
		place += fmt.Sprint(", #", offset)
	}
	t.emit(code+", ["+place+"]", append(stored, base)...)
	if t.isReadOnly(m) {
		t.require(stored == nil, "it changes its argument")
		t.last().pure = true
	}
	return t.last()
}

func (t *translator) isReadOnly(m operand.Mem) bool {
	if m.Base == nil || m.Symbol.Static {
		return m.Symbol.Static
	}
	base := t.registers[m.Base.ID()][0]
	return base != nil && base.readOnly
}

// argument loads one of the function's.
func (t *translator) argument(m operand.Mem, bytes int) *value {
	t.require(bytes == 8, "of a short argument")
	v := &value{readOnly: t.function.ArgumentBytes() == 8}
	t.code = append(t.code, &instruction{format: "MOVD " + m.Asm() + ", R%d", values: []*value{v}, results: 1, pure: true, forGo: true})
	return v
}
