//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// assembled honours GODEBUG=cpu.avx512f=off and the like, through package cpu.
func assembled() []Set {
	var sets []Set
	if x := &cpu.X86; x.HasAVX2 && x.HasBMI2 {
		sets = append(sets, setAVX2())
		if x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL {
			sets = append(sets, setAVX512())
		}
	}
	return sets
}
