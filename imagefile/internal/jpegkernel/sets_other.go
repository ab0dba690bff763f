//go:build !amd64 || purego

package jpegkernel

func fastest() Set { return portable() }
