package neon

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// updates holds the scalar instructions that change their first operand, x1, and
// the flags. They are named without the letter for their size.
var updates = map[string]string{
	"ADD": "add x0, x1, x2", "SUB": "sub x0, x1, x2", "IMUL": "mul x0, x1, x2",
	"AND": "and x0, x1, x2", "OR": "orr x0, x1, x2", "XOR": "eor x0, x1, x2",
	"SHL": "lsl x0, x1, x2", "SHR": "lsr x0, x1, x2", "SAR": "asr x0, x1, x2",
	"INC": "add x0, x1, #1", "DEC": "sub x0, x1, #1", "NEG": "neg x0, x1", "NOT": "mvn x0, x1", "BSWAP": "rev x0, x1",
}

// makers holds those that set it from the other operands.
var makers = map[string]string{
	"IMUL3": "mul x0, x1, x2", "ANDN": "bic x0, x2, x1",
	"SHLX": "lsl x0, x1, x2", "SHRX": "lsr x0, x1, x2", "SARX": "asr x0, x1, x2", "RORX": "ror x0, x1, x2",
	"BZHI":   "mov x3, #-1; lsl x3, x3, x2; bic x0, x1, x3",
	"TZCNT":  "rbit x0, x1; clz x0, x0",
	"LZCNT":  "clz x0, x1",
	"POPCNT": "fmov d0, x1; cnt v0.8b, v0.8b; addv b0, v0.8b; fmov w0, s0",
}

// extensions holds the moves that widen: from memory, and from a register.
var extensions = map[string][2]string{
	"MOVBLZX": {"ldrb w0", "uxtb w0, w1"}, "MOVBQZX": {"ldrb w0", "uxtb w0, w1"},
	"MOVWLZX": {"ldrh w0", "uxth w0, w1"}, "MOVWQZX": {"ldrh w0", "uxth w0, w1"},
	"MOVBLSX": {"ldrsb w0", "sxtb w0, w1"}, "MOVBQSX": {"ldrsb x0", "sxtb x0, w1"},
	"MOVWLSX": {"ldrsh w0", "sxth w0, w1"}, "MOVWQSX": {"ldrsh x0", "sxth x0, w1"},
	"MOVLQZX": {"ldr w0", "mov w0, w1"}, "MOVLQSX": {"ldrsw x0", "sxtw x0, w1"},
}

var (
	loads  = map[int]string{1: "ldrb w0", 2: "ldrh w0", 4: "ldr w0", 8: "ldr x0"}
	stores = map[int]string{1: "strb w1", 2: "strh w1", 4: "str w1", 8: "str x1"}

	takesImmediate = regexp.MustCompile(`^(add|sub|cmp|ls[lr]|asr|ror) .*x2$`)
	wideRegister   = regexp.MustCompile(`\b[xd]\d\b`)
)

// sized restates code for 32 bits, if that is the size.
func sized(code string, bytes int) string {
	if bytes == 8 {
		return code
	}
	return wideRegister.ReplaceAllStringFunc(code, strings.NewReplacer("x", "w", "d", "s").Replace)
}

// scalar translates the instructions on whole numbers.
func (t *translator) scalar() bool {
	name, bytes := t.opcode[:len(t.opcode)-1], sizes[t.opcode[len(t.opcode)-1]]
	switch {
	case extensions[t.opcode][0] != "":
		t.result(t.extend(extensions[t.opcode]))
	case name == "MOV":
		t.setScalar(bytes, t.move(bytes))
	case t.opcode == "LEAQ":
		t.result(t.address(t.operands[1].(operand.Mem)))
	case name == "XOR" && t.operands[0] == t.operands[1]:
		t.setWithFlags(bytes, t.number(0))
	case updates[name] != "":
		t.setWithFlags(bytes, t.compute(updates[name], bytes, t.operands...))
	case makers[name] != "":
		t.setWithFlags(bytes, t.compute(makers[name], bytes, t.operands[1:]...))
	default:
		return false
	}
	return true
}

func (t *translator) extend(forms [2]string) *value {
	if m, ok := t.operands[1].(operand.Mem); ok {
		return t.access(forms[0], m, sizes[t.opcode[3]]).values[0]
	}
	return t.emit(forms[1], t.readScalar(t.operands[1], 8))
}

func (t *translator) move(bytes int) *value {
	if bytes == 4 && !operand.IsMem(t.operands[0]) && !operand.IsMem(t.operands[1]) {
		return t.compute("mov x0, x1", bytes, t.operands[1]) // which clears the upper half
	}
	return t.readScalar(t.operands[1], bytes)
}

func (t *translator) compute(code string, bytes int, operands ...operand.Op) *value {
	t.require(bytes >= 4, "on part of a register")
	n, isImmediate := immediate(operands[len(operands)-1])
	if isImmediate && max(n, -n) <= maxImmediate && takesImmediate.MatchString(code) {
		code, operands = fmt.Sprint(strings.TrimSuffix(code, "x2"), "#", n), operands[:1]
	}
	var arguments []*value
	for _, o := range operands {
		arguments = append(arguments, t.readScalar(o, bytes))
	}
	return t.emit(sized(code, bytes), arguments...)
}

func (t *translator) readScalar(o operand.Op, bytes int) *value {
	if n, ok := immediate(o); ok {
		return t.number(n)
	}
	switch m, inMemory := o.(operand.Mem); {
	case !inMemory:
		t.require(vectorBytes(o) == 0, "from a vector")
		return t.read(o, 0)[0]
	case m.Base == reg.FramePointer:
		return t.argument(m, bytes)
	default:
		return t.access(loads[bytes], m, bytes).values[0]
	}
}

func (t *translator) setScalar(bytes int, v *value) {
	if m, ok := t.operands[0].(operand.Mem); ok {
		t.access(stores[bytes], m, bytes, v)
		return
	}
	t.require(bytes >= 4 && vectorBytes(t.operands[0]) == 0, "to part of a register")
	t.result(v)
}

// setWithFlags works out the flags only if the next instruction tests them.
func (t *translator) setWithFlags(bytes int, v *value) {
	t.setScalar(bytes, v)
	t.flags = nil
	if _, tests := conditionOf(t.next); tests && !leavesFlags.MatchString(t.opcode) {
		t.compute("cmp x1, #0", bytes, t.operands[0])
		t.flags = signedConditions
	}
}

var leavesFlags = regexp.MustCompile(`^(NOT|BSWAP|S..X|RORX).$`)
