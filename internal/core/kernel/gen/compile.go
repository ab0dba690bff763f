package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/reg"
)

// compile gives the kernels their registers.
func compile(file *ir.File, set isa) error {
	mendBlends(file)
	if err := pass.Compile.Execute(file); err != nil {
		return fmt.Errorf("%s: %w", lastCompiled(file), err)
	}
	for _, f := range file.Functions() {
		hoistConstants(f, set)
	}
	return nil
}

// lastCompiled names the kernel that avo gave up on.
func lastCompiled(file *ir.File) string {
	for _, f := range file.Functions() {
		if f.Allocation == nil {
			return f.Name
		}
	}
	return "linking"
}

// mendBlends tells avo that VPBLENDMD does not read its result. It would keep a
// register for each one from the start of the kernel.
func mendBlends(file *ir.File) {
	for _, f := range file.Functions() {
		for _, i := range f.Instructions() {
			if i.Opcode == "VPBLENDMD" {
				i.Inputs = i.Operands[:3]
			}
		}
	}
}

// hoistConstants keeps a kernel's most used constants in the registers that it
// leaves free. Loads are scarce, and as Go aligns data to 32 bytes, many would span two cache lines.
func hoistConstants(f *ir.Function, set isa) {
	free, load := spareRegisters(set), "VMOVDQU"
	if set.masks {
		load = "VMOVDQU32"
	}
	var constants []mem
	uses := map[mem][]*op{}
	for _, i := range f.Instructions() {
		for _, r := range i.Registers() {
			free = slices.DeleteFunc(free, func(z reg.Physical) bool { return z.ID() == r.ID() })
		}
		isWide := slices.ContainsFunc(i.Registers(), func(r reg.Register) bool { return r.Size() == uint(4*set.lanes) })
		for n, operand := range i.Operands {
			if m, ok := operand.(mem); ok && m.Symbol.Static && m.Index == nil && isWide && takesWholeVector(i.Opcode) {
				if uses[m] == nil {
					constants = append(constants, m)
				}
				uses[m] = append(uses[m], &i.Operands[n])
			}
		}
	}
	slices.SortStableFunc(constants, func(a, b mem) int { return cmp.Compare(len(uses[b]), len(uses[a])) })
	for n, m := range constants[:min(len(constants), len(free))] {
		if len(uses[m]) == 1 { // it is set-up, since a loop's body is written twice
			break
		}
		for _, operand := range uses[m] {
			*operand = free[n]
		}
		f.Nodes = slices.Insert(f.Nodes, 0, ir.Node(&ir.Instruction{Opcode: load, Operands: []op{m, free[n]}}))
	}
}

func takesWholeVector(opcode string) bool {
	return !strings.Contains(opcode, "BROADCAST") && !strings.Contains(opcode, "MOVZX") && !strings.Contains(opcode, "MOVSX")
}

// spareRegisters lists the vector registers, last first. Go keeps number 15 at zero.
func spareRegisters(set isa) (spare []reg.Physical) {
	for _, r := range slices.Backward(reg.Vector.Registers()) {
		if n := r.PhysicalIndex(); r.Size() == uint(4*set.lanes) && n != 15 && (n < 16 || set.masks) {
			spare = append(spare, r)
		}
	}
	return spare
}
