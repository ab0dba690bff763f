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
	"INC": "add x0, x1, #1", "DEC": "sub x0, x1, #1", "NEG": "neg x0, x1", "NOT": "mvn x0, x1",
}

// makers holds those that set it from the other operands.
var makers = map[string]string{
	"IMUL3": "mul x0, x1, x2", "SHRX": "lsr x0, x1, x2", "RORX": "ror x0, x1, x2",
	"POPCNT": "fmov d0, x1; cnt v0.8b, v0.8b; addv b0, v0.8b; fmov w0, s0",
}

// extensions holds the loads that widen.
var extensions = map[string]string{"MOVBLZX": "ldrb w0", "MOVBQZX": "ldrb w0", "MOVLQSX": "ldrsw x0"}

var (
	loads  = map[int]string{1: "ldrb w0", 2: "ldrh w0", 4: "ldr w0", 8: "ldr x0"}
	stores = map[int]string{1: "strb w1", 2: "strh w1", 4: "str w1", 8: "str x1"}

	takesImmediate = regexp.MustCompile(`^(add|sub|cmp|ls[lr]|asr|ror) .*x2$`)
	leavesFlags    = regexp.MustCompile(`^(NOT|SHRX|RORX).$`)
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
	case extensions[t.opcode] != "":
		m, inMemory := t.operands[1].(operand.Mem)
		t.require(inMemory, "from a register")
		t.result(t.access(extensions[t.opcode], m, sizes[t.opcode[3]]).values[0])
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
