//go:build cgo

package main

import (
	"testing"

	"example.com/glview/assets"
)

func TestEveryBackendRendersTheSamePicture(t *testing.T) {
	enterFixtures(t)
	for _, name := range []string{"auto", "gl", "gl-fragment", "gl-compute", "cpu", "ref"} {
		glview(t, exitDone, "render", "ship.yaml", "--backend", name, "-o", name+".png")
		glview(t, exitDone, "diff", "expected.png", name+".png")
	}
}

func TestDemosMatchOnEveryBackend(t *testing.T) {
	out, _ := glview(t, exitDone, append([]string{"verify"}, assets.Demos()...)...)
	wantIn(t, out, "on cpu, gl-fragment, gl-compute.")
}

func TestANamedDeviceIsNeverPassedOver(t *testing.T) {
	for _, backend := range []string{"", "auto", "gl"} {
		_, stderr := glview(t, exitError, "verify", "window", "--backend", backend, "--device", "200")
		wantIn(t, stderr, "no device 200")
	}
}

func TestFrameAloneEqualsFrameInRunOnOpenGL(t *testing.T) {
	for _, backend := range []string{"gl-fragment", "gl-compute"} {
		t.Run(backend, func(t *testing.T) { checkFrameAloneEqualsFrameInRun(t, backend) })
	}
}
