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
	if set.masks {
		for _, f := range file.Functions() {
			hoistConstants(f)
		}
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
// leaves free. Go aligns data to 32 bytes, so many would span two cache lines.
func hoistConstants(f *ir.Function) {
	free := []reg.VecPhysical{
		reg.Z31, reg.Z30, reg.Z29, reg.Z28, reg.Z27, reg.Z26, reg.Z25, reg.Z24, reg.Z23, reg.Z22, reg.Z21, reg.Z20,
		reg.Z19, reg.Z18, reg.Z17, reg.Z16, reg.Z14, reg.Z13, reg.Z12, reg.Z11, reg.Z10, reg.Z9, reg.Z8,
	}
	var constants []mem
	uses := map[mem][]*op{}
	for _, i := range f.Instructions() {
		for _, r := range i.Registers() {
			free = slices.DeleteFunc(free, func(z reg.VecPhysical) bool { return z.ID() == r.ID() })
		}
		isWide := slices.ContainsFunc(i.Registers(), func(r reg.Register) bool { return r.Size() == 64 })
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
		f.Nodes = slices.Insert(f.Nodes, 0, ir.Node(&ir.Instruction{Opcode: "VMOVDQU32", Operands: []op{m, free[n]}}))
	}
}

func takesWholeVector(opcode string) bool {
	return !strings.Contains(opcode, "BROADCAST") && !strings.Contains(opcode, "MOVZX") && !strings.Contains(opcode, "MOVSX")
}
