//go:build (!amd64 && !arm64) || purego

package kernel

func assembled() []Set { return nil }
