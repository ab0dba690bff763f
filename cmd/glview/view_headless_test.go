//go:build !cgo || headless

package main

import "testing"

func TestABuildWithoutAWindowExplainsItself(t *testing.T) {
	_, stderr := glview(t, exitError, "view", "window")
	wantIn(t, stderr, "built without a window", "glview render")
}
