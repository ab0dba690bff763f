//go:build !purego

package kernel

// assembled needs to ask for nothing: every 64-bit Arm that Go supports has NEON.
func assembled() []Set { return []Set{setNEON()} }
