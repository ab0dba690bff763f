package neon

import (
	"fmt"
	"strings"

	"github.com/mmcloughlin/avo/operand"
)

// plain holds the instructions that Arm has too, under another name.
var plain = map[string]string{
	"VPAND": "and.16b", "VPOR": "orr.16b", "VPXOR": "eor.16b",

	"VPADDB": "add.16b", "VPADDW": "add.8h", "VPADDD": "add.4s", "VPADDQ": "add.2d",
	"VPSUBB": "sub.16b", "VPSUBW": "sub.8h", "VPSUBD": "sub.4s", "VPSUBQ": "sub.2d",
	"VPMULLW": "mul.8h", "VPMULLD": "mul.4s",
	"VPHADDW": "addp.8h", "VPHADDD": "addp.4s",
	"VPAVGB": "urhadd.16b", "VPAVGW": "urhadd.8h",
	"VPABSB": "abs.16b", "VPABSW": "abs.8h", "VPABSD": "abs.4s",
	"VPMULHRSW": "sqrdmulh.8h", // but for -32,768 squared

	"VPADDUSB": "uqadd.16b", "VPADDUSW": "uqadd.8h", "VPADDSB": "sqadd.16b", "VPADDSW": "sqadd.8h",
	"VPSUBUSB": "uqsub.16b", "VPSUBUSW": "uqsub.8h", "VPSUBSB": "sqsub.16b", "VPSUBSW": "sqsub.8h",

	"VPMINUB": "umin.16b", "VPMINUW": "umin.8h", "VPMINUD": "umin.4s",
	"VPMAXUB": "umax.16b", "VPMAXUW": "umax.8h", "VPMAXUD": "umax.4s",
	"VPMINSB": "smin.16b", "VPMINSW": "smin.8h", "VPMINSD": "smin.4s",
	"VPMAXSB": "smax.16b", "VPMAXSW": "smax.8h", "VPMAXSD": "smax.4s",

	"VPCMPEQB": "cmeq.16b", "VPCMPEQW": "cmeq.8h", "VPCMPEQD": "cmeq.4s",
	"VPCMPGTB": "cmgt.16b", "VPCMPGTW": "cmgt.8h", "VPCMPGTD": "cmgt.4s",

	"VPUNPCKLBW": "zip1.16b", "VPUNPCKLWD": "zip1.8h", "VPUNPCKLDQ": "zip1.4s", "VPUNPCKLQDQ": "zip1.2d",
	"VPUNPCKHBW": "zip2.16b", "VPUNPCKHWD": "zip2.8h", "VPUNPCKHDQ": "zip2.4s", "VPUNPCKHQDQ": "zip2.2d",

	// Floats agree, but for a conversion that does not fit.
	"VADDPS": "fadd.4s", "VSUBPS": "fsub.4s", "VMULPS": "fmul.4s", "VDIVPS": "fdiv.4s", "VSQRTPS": "fsqrt.4s",
	"VCVTDQ2PS": "scvtf.4s", "VCVTTPS2DQ": "fcvtzs.4s", "VCVTPS2DQ": "fcvtns.4s",
}

// shifts holds those that shift by a constant.
var shifts = map[string]string{
	"VPSLLW": "shl.8h", "VPSLLD": "shl.4s", "VPSLLQ": "shl.2d",
	"VPSRLW": "ushr.8h", "VPSRLD": "ushr.4s", "VPSRLQ": "ushr.2d",
	"VPSRAW": "sshr.8h", "VPSRAD": "sshr.4s",
}

// longer holds the rest. Arm's products widen, so the results of each four
// lanes are made apart, and then joined.
var longer = map[string]string{
	"VPSIGNW": "cmlt v3.8h, v2.8h, #0; cmgt v4.8h, v2.8h, #0; sub v3.8h, v3.8h, v4.8h; mul v0.8h, v1.8h, v3.8h",

	"VPMULHUW": "umull v3.4s, v1.4h, v2.4h; umull2 v4.4s, v1.8h, v2.8h; uzp2 v0.8h, v3.8h, v4.8h",
	"VPMADDWD": "smull v3.4s, v1.4h, v2.4h; smull2 v4.4s, v1.8h, v2.8h; addp v0.4s, v3.4s, v4.4s",
	"VPMADDUBSW": `movi v3.8h, #255; and v3.16b, v1.16b, v3.16b; shl v4.8h, v2.8h, #8; sshr v4.8h, v4.8h, #8; mul v3.8h, v3.8h, v4.8h;
		ushr v5.8h, v1.8h, #8; sshr v6.8h, v2.8h, #8; mul v5.8h, v5.8h, v6.8h; sqadd v0.8h, v3.8h, v5.8h`,

	"VPACKUSWB": "sqxtun v0.8b, v1.8h; sqxtun2 v0.16b, v2.8h",
	"VPACKUSDW": "sqxtun v0.4h, v1.4s; sqxtun2 v0.8h, v2.4s",
	"VPACKSSWB": "sqxtn v0.8b, v1.8h; sqxtn2 v0.16b, v2.8h",
	"VPACKSSDW": "sqxtn v0.4h, v1.4s; sqxtn2 v0.8h, v2.4s",

	"VPSLLVD": "movi v3.4s, #32; umin v3.4s, v2.4s, v3.4s; ushl v0.4s, v1.4s, v3.4s",
	"VPSRAVD": "movi v3.4s, #32; umin v3.4s, v2.4s, v3.4s; neg v3.4s, v3.4s; sshl v0.4s, v1.4s, v3.4s",

	"VPBLENDVB": "cmlt v3.16b, v3.16b, #0; bsl v3.16b, v2.16b, v1.16b",
}

// arithmetic translates the instructions that do the same to each half.
func (t *translator) arithmetic() bool {
	if plain[t.opcode]+shifts[t.opcode]+longer[t.opcode] == "" {
		return false
	}
	to, from := t.operands[0], t.operands[1:]
	switch {
	case t.opcode == "VPXOR" && from[0] == from[1]:
		t.result(t.filled(0), t.filled(0))
	case strings.HasPrefix(t.opcode, "VPCMPEQ") && from[0] == from[1]:
		t.result(t.filled(255), t.filled(255))
	case t.opcode == "VPBLENDVB" && t.isMask(from[2]):
		t.eachHalf("bsl v3.16b, v2.16b, v1.16b", to, from...)
	case t.opcode == "VPMADDUBSW" && t.repeats(from[1], "\x01"):
		t.eachHalf("uaddlp v0.8h, v1.16b", to, from[0])
	case t.opcode == "VPMADDWD" && t.repeats(from[1], "\x01\x00"):
		t.eachHalf("saddlp v0.4s, v1.8h", to, from[0])
	case plain[t.opcode] != "":
		t.eachHalf(spell(plain[t.opcode], len(from)), to, from...)
	case longer[t.opcode] != "":
		t.eachHalf(longer[t.opcode], to, from...)
	case t.lastImmediate() == 0:
		t.write(to, 0, t.read(from[0], vectorBytes(to)))
	default:
		t.eachHalf(fmt.Sprint(spell(shifts[t.opcode], 1), ", #", t.lastImmediate()), to, from[0])
	}
	return true
}

func (t *translator) isMask(o operand.Op) bool {
	h := t.read(o, 0)
	return h[0].mask && h[1].mask
}

// repeats reports whether an operand is a constant with these bytes in every lane.
func (t *translator) repeats(o operand.Op, lane string) bool {
	h := t.read(o, 32)
	return h[0].constant+h[1].constant == strings.Repeat(lane, 32/len(lane))
}

// spell turns "add.4s" into "add v0.4s, v1.4s, v2.4s".
func spell(short string, arguments int) string {
	code, lanes, _ := strings.Cut(short, ".")
	code += " v0." + lanes
	for n := range arguments {
		code += fmt.Sprintf(", v%d.%s", n+1, lanes)
	}
	return code
}

// eachHalf runs Arm code on the lower halves of some operands, and then on the
// upper ones, unless those are the same values.
func (t *translator) eachHalf(code string, to operand.Op, from ...operand.Op) {
	var lower, upper []*value
	alike := true
	for _, o := range from {
		h := t.read(o, vectorBytes(to))
		lower, upper = append(lower, h[0]), append(upper, h[1])
		alike = alike && h[0] == h[1]
	}
	first := t.emit(code, lower...)
	if alike || vectorBytes(to) == 16 {
		t.write(to, 0, halves{first, first})
		return
	}
	t.write(to, 0, halves{first, t.emit(code, upper...)})
}
