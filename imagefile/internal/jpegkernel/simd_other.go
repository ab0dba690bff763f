//go:build (!amd64 && !arm64) || purego

package jpegkernel

func fastest() Set { return portable() }
