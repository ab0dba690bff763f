//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// assembled need not ask for NEON, which Go itself takes for granted. It honours
// GODEBUG=cpu.asimddp=off, through package cpu.
func assembled() []Set {
	sets := []Set{setNEON()}
	if cpu.ARM64.HasASIMDDP {
		sets = append(sets, setNEONDot())
	}
	return sets
}
