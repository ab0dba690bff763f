//go:build !amd64 || purego

package kernel

func assembled() []Set { return nil }
