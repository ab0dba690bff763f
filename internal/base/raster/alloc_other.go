//go:build !linux

package raster

func adviseHugePages([]byte) {}
