//go:build cgo && !headless && !linux

package window

func quietenSound() {}
