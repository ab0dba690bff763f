//go:build !cgo

package main

import "testing"

func TestABuildWithoutOpenGLExplainsItself(t *testing.T) {
	enterFixtures(t)
	_, stderr := glview(t, exitError, "render", "ship.yaml", "--backend", "gl", "-o", "out.png")
	wantIn(t, stderr, "cgo")
	out, _ := glview(t, exitDone, "verify", "ship.yaml")
	wantIn(t, out, "gl-compute   left out", "on cpu.")
}
