//go:build !linux

package memory

func headroom() (addresses, resident int) { return unlimited, unlimited }
