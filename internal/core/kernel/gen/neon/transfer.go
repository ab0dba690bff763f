package neon

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/mmcloughlin/avo/operand"
)

// sizes are x86's letters for numbers of bytes.
var sizes = map[byte]int{'B': 1, 'W': 2, 'L': 4, 'D': 4, 'Q': 8}

// part is Arm's letter for so many bytes of a vector, and lanes its name for a vector of those.
var (
	part  = map[int]string{1: "b", 2: "h", 4: "s", 8: "d", 16: "q"}
	lanes = map[int]string{1: "16b", 2: "8h", 4: "4s", 8: "2d"}
)

// transfer translates the instructions that bring data into vectors, or out of them.
func (t *translator) transfer() bool {
	switch t.opcode {
	case "VMOVDQU":
		size := max(vectorBytes(t.operands[0]), vectorBytes(t.operands[1]))
		t.write(t.operands[0], size, t.read(t.operands[1], size))
	case "VMOVD", "VMOVQ":
		t.moveLane(sizes[t.opcode[4]])
	case "VMOVHPS":
		m, isStore := t.operands[0].(operand.Mem)
		t.require(isStore, "as a load")
		t.emit("st1 {v1.d}[1], [x2]", t.read(t.operands[1], 0)[0], t.address(m))
	case "VPBROADCASTB", "VPBROADCASTW", "VPBROADCASTD", "VPBROADCASTQ":
		v := t.broadcast(t.operands[1], sizes[t.opcode[11]])
		t.result(v, v)
	case "VBROADCASTI128":
		v := t.read(t.operands[1], 16)[0]
		t.result(v, v)
	case "VPMOVZXBW", "VPMOVZXBD", "VPMOVZXWD":
		t.widen()
	case "VMOVMSKPS":
		t.result(t.laneBits(t.operands[1]))
	case "VPMOVMSKB":
		t.result(t.byteBits(t.operands[1]))
	case "VPMASKMOVD":
		t.moveMasked()
	case "VPGATHERDD":
		t.gather()
	default:
		return false
	}
	return true
}

func (t *translator) loadVector(m operand.Mem, bytes int) halves {
	switch {
	case m.Symbol.Static && m.Index == nil:
		table := make([]byte, 32)
		copy(table[:bytes], t.tables[m.Symbol.Name][m.Disp:])
		return halves{t.constant(func(i int) byte { return table[i] }), t.constant(func(i int) byte { return table[16+i] })}
	case bytes == 32:
		return halves(t.access("ldp q0, q9", m, bytes).outputs())
	}
	return halves{t.access("ldr "+part[bytes]+"0", m, bytes).values[0], t.filled(0)}
}

func (t *translator) storeVector(m operand.Mem, bytes int, h halves) {
	if bytes == 32 {
		t.access("stp q1, q2", m, bytes, h[0], h[1])
	} else {
		t.access("str "+part[bytes]+"1", m, bytes, h[0])
	}
}

// moveLane moves the first lane of a vector to or from a scalar or memory.
func (t *translator) moveLane(bytes int) {
	to, from := t.operands[0], t.read(t.operands[1], bytes)
	switch {
	case operand.IsMem(to) || operand.IsMem(t.operands[1]):
		t.write(to, bytes, from)
	case vectorBytes(to) == 0:
		t.result(t.emit(sized("fmov x0, d1", bytes), from[0]))
	default:
		t.require(!from[0].vector, "from one vector to another")
		t.result(t.emit(sized("fmov d0, x1", bytes), from[0]))
	}
}

func (t *translator) broadcast(from operand.Op, bytes int) *value {
	if m, ok := from.(operand.Mem); ok && !t.isReadOnly(m) {
		return t.emit("ld1r {v0."+lanes[bytes]+"}, [x1]", t.address(m))
	}
	return t.emit("dup v0."+lanes[bytes]+", v1."+part[bytes]+"[0]", t.read(from, bytes)[0])
}

// widen doubles the size of each lane until it is as the opcode says.
func (t *translator) widen() {
	from, to := sizes[t.opcode[7]], sizes[t.opcode[8]]
	h := t.read(t.operands[1], vectorBytes(t.operands[0])*from/to)
	for size := from; size < to; size *= 2 {
		h = halves{
			t.emit(fmt.Sprintf("uxtl v0.%s, v1.%d%s", lanes[2*size], 8/size, part[size]), h[0]),
			t.emit(fmt.Sprintf("uxtl2 v0.%s, v1.%s", lanes[2*size], lanes[size]), h[0]),
		}
	}
	t.result(h[:]...)
}

// whole returns a vector register, whose upper half is 0 if the operand leaves it out.
func (t *translator) whole(o operand.Op) halves {
	h := t.read(o, 32)
	if vectorBytes(o) == 16 {
		h[1] = t.filled(0)
	}
	return h
}

// laneBits returns the top bit of each 32-bit lane.
func (t *translator) laneBits(o operand.Op) *value {
	h, worth := t.whole(o), t.constant(func(i int) byte { return byte(1-i%2) << (i / 2) })
	return t.emit("uzp2 v0.8h, v1.8h, v2.8h; cmlt v0.8h, v0.8h, #0; and v0.16b, v0.16b, v3.16b; addv h0, v0.8h; fmov w0, s0", h[0], h[1], worth)
}

// byteBits returns the top bit of each byte.
func (t *translator) byteBits(o operand.Op) *value {
	h, worth := t.whole(o), t.constant(func(i int) byte { return 1 << (i % 8) })
	for n := range h {
		h[n] = t.emit("cmlt v0.16b, v1.16b, #0; and v0.16b, v0.16b, v2.16b", h[n], worth)
	}
	return t.emit(strings.Repeat("addp v1.16b, v1.16b, v2.16b; ", 3)+"fmov w0, s1", h[0], h[1])
}

// moveMasked goes lane by lane, since NEON has no masks. Only the ends of rows need it.
func (t *translator) moveMasked() {
	m, isStore := t.operands[0].(operand.Mem)
	var h halves
	if isStore {
		h = t.read(t.operands[2], 0)
	} else {
		m = t.operands[2].(operand.Mem)
		for n := range h {
			h[n] = t.assign(&value{vector: true, variable: true}, t.filled(0))
		}
	}
	wanted, address := t.laneBits(t.operands[1]), t.address(m)
	for lane := range vectorBytes(t.operands[1]) / 4 {
		t.ifBit(wanted, lane, func() {
			v, at := h[lane/4], t.offset(address, 4*lane)
			if isStore {
				t.emit(fmt.Sprintf("st1 {v1.s}[%d], [x2]", lane%4), v, at)
			} else {
				t.assign(v, t.loadLane(v, lane%4, at))
			}
		})
	}
	if !isStore {
		t.result(h[:]...)
	}
}

func (t *translator) loadLane(v *value, lane int, address *value) *value {
	loaded := t.emit(fmt.Sprintf("ld1 {v0.s}[%d], [x1]", lane), address)
	t.last().start = v
	return loaded
}

func (t *translator) gather() {
	m, all := t.operands[1].(operand.Mem), t.filled(255)
	t.require(t.read(t.operands[2], 0) == halves{all, all}, "with a mask")
	base, shift := t.address(m), bits.TrailingZeros8(m.Scale)
	var h halves
	for half, indices := range t.read(m.Index, 0) {
		for lane := range 4 {
			index := t.emit(fmt.Sprintf("smov x0, v1.s[%d]", lane), indices)
			if lane == 0 && shift == 2 {
				h[half] = t.emit("ldr s0, [x1, x2, lsl #2]", base, index)
			} else {
				h[half] = t.loadLane(h[half], lane, t.emit(scaledAdd(m.Scale), base, index))
			}
		}
	}
	t.result(h[:]...)
}
