package neon

import (
	"maps"
	"strings"

	"github.com/mmcloughlin/avo/operand"
)

// signedConditions are those that hold after any result, by x86's names and Arm's.
var signedConditions = map[string]string{
	"EQ": "eq", "E": "eq", "Z": "eq", "NE": "ne", "NZ": "ne", "MI": "mi", "S": "mi", "PL": "pl", "NS": "pl",
	"GT": "gt", "G": "gt", "GE": "ge", "LT": "lt", "L": "lt", "LE": "le",
}

// allConditions hold after a comparison. Arm's carry is the opposite of x86's.
var allConditions = func() map[string]string {
	all := map[string]string{"HI": "hi", "A": "hi", "CC": "hs", "AE": "hs", "CS": "lo", "B": "lo", "LS": "ls", "BE": "ls"}
	maps.Copy(all, signedConditions)
	return all
}()

// conditionOf returns what a jump or a conditional move tests.
func conditionOf(opcode string) (condition string, ok bool) {
	if strings.HasPrefix(opcode, "CMOV") {
		return opcode[len("CMOVQ"):], true
	}
	condition, ok = strings.CutPrefix(opcode, "J")
	return condition, ok && opcode != "JMP"
}

// control translates tests and branches.
func (t *translator) control() bool {
	bytes := sizes[t.opcode[len(t.opcode)-1]]
	switch t.opcode {
	case "VZEROUPPER", "SFENCE", "PREFETCHT0", "PREFETCHT1": // these suit only x86's cores
	case "RET":
		t.jump("RET", "")
	case "JMP":
		t.jump("B", t.operands[0].Asm())
	case "CMPQ", "CMPL": // Go writes these two in Intel's order already
		t.compute("cmp x1, x2", bytes, t.operands[1], t.operands[0])
		t.flags = allConditions
	case "TESTQ", "TESTL":
		t.compute("tst x1, x2", bytes, t.operands...)
		t.flags = signedConditions
	case "VPTEST":
		t.testAll(t.operands[0], t.operands[1])
	default:
		return t.conditional()
	}
	return true
}

func (t *translator) conditional() bool {
	name, ok := conditionOf(t.opcode)
	if !ok {
		return false
	}
	condition := t.flags[name]
	t.require(condition != "", "it must follow a comparison")
	if t.opcode[0] == 'J' {
		t.jump("B"+strings.ToUpper(condition), t.operands[0].Asm())
	} else {
		t.result(t.compute("csel x0, x2, x1, "+condition, sizes[t.opcode[4]], t.operands...))
	}
	return true
}

// testAll finds whether a vector has every bit set, which x86 says with its carry flag.
func (t *translator) testAll(x, mask operand.Op) {
	t.require(t.repeats(mask, "\xff"), "of only some bits")
	h := t.whole(x)
	t.emit("and v0.16b, v1.16b, v2.16b; uminp v0.4s, v0.4s, v0.4s; fmov x0, d0; cmn x0, #1", h[0], h[1])
	t.flags = map[string]string{"CS": "eq", "CC": "ne"}
}
