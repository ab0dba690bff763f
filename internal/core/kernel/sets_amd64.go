//go:build !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"example.com/glview/internal/core/matte"
)

// assembled honours GODEBUG=cpu.avx512f=off and the like, through package cpu.
func assembled() []Set {
	var sets []Set
	if x := &cpu.X86; x.HasAVX2 && x.HasBMI2 {
		sets = append(sets, setAVX2())
		if x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL {
			wide := setAVX512()
			if !x.HasAVX512VNNI { // which only the keyer's layers use
				for _, shape := range []matte.Shape{matte.Edges, matte.Spatial, matte.Mix, matte.Head} {
					wide.Passes[shape.Name] = sets[0].Passes[shape.Name]
				}
			}
			sets = append(sets, wide)
		}
	}
	return sets
}
