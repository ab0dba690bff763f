package neon

import (
	"fmt"
	"math/bits"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// localsAt is where locals start on the stack, past the return address and aligned.
const localsAt = 16

// locate returns a register and an offset that add up to m's address.
func (t *translator) locate(m operand.Mem) (base *value, offset int) {
	switch m.Base {
	case reg.StackPointer:
		base = t.emit(fmt.Sprintf("add x0, sp, #%d", localsAt))
	case reg.StaticBase:
		base = t.offset(t.pool, t.inPool(t.tables[m.Symbol.Name]))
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
	base := t.registers[m.Base.ID()][0]
	return m.Symbol.Static || base != nil && base.readOnly
}

// argument loads one of the function's.
func (t *translator) argument(m operand.Mem, bytes int) *value {
	t.require(bytes == 8, "of a short argument")
	v := &value{readOnly: t.function.ArgumentBytes() == 8}
	t.code = append(t.code, &instruction{format: "MOVD " + m.Asm() + ", R%d", values: []*value{v}, results: 1, pure: true, forGo: true})
	return v
}
