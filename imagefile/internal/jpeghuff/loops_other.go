//go:build !amd64 || purego

package jpeghuff

func fastestLoops() loops { return portable() }
