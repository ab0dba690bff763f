package neon

import (
	"bytes"
	"fmt"
	"slices"
)

// inPool returns where some data lies among the kernel's constants.
func (p *program) inPool(data []byte) int {
	for at := 0; at < len(p.data); at += 16 {
		if bytes.HasPrefix(p.data[at:], data) {
			return at
		}
	}
	at := len(p.data)
	p.data = append(p.data, make([]byte, alignUp(len(data)))...)
	copy(p.data[at:], data)
	return at
}

// home returns the address of a place for v in memory. A constant has one already.
func (p *program) home(v *value) string {
	if v.constant != "" {
		return fmt.Sprintf("[x%d, #%d]", p.pool.register, p.inPool([]byte(v.constant)))
	}
	p.frame += 16
	return fmt.Sprintf("[sp, #%d]", localsAt+p.frame-16)
}

func wholeRegister(v *value) string {
	if v.vector {
		return "q%d"
	}
	return "x%d"
}

func loadFrom(home string, v *value) *instruction {
	return &instruction{format: "ldr " + wholeRegister(v) + ", " + home, values: []*value{v}, results: 1}
}

func storeTo(home string, v *value) *instruction {
	return &instruction{format: "str " + wholeRegister(v) + ", " + home, values: []*value{v}}
}

// loadConstants starts the kernel by loading those that have a register.
func (p *program) loadConstants(lives []*life) {
	var loads []*instruction
	for _, l := range lives {
		if l.constant != "" {
			loads = append(loads, loadFrom(p.home(l.value), l.value))
		}
	}
	p.code = append(loads, p.code...)
}

// spill keeps v in memory, and in a register only round its uses.
func (p *program) spill(v *value) {
	const reach = 4 // instructions for which one load will do: the two halves are this near
	home := p.home(v)
	var code []*instruction
	var held *value
	heldUntil := -1
	for n, i := range p.code {
		if slices.Contains(i.inputs(), v) {
			if n > heldUntil {
				held, heldUntil = &value{vector: v.vector, reloaded: true}, n+reach
				code = append(code, loadFrom(home, held))
			}
			i.replaceInput(v, held)
		}
		code = append(code, i)
		if result := slices.Index(i.outputs(), v); result >= 0 {
			held, heldUntil = &value{vector: v.vector, reloaded: true}, n+reach
			i.values[result] = held
			code = append(code, storeTo(home, held))
		}
		if i.endsBlock() {
			heldUntil = -1
		}
	}
	p.code = code
}
