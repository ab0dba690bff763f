//go:build cgo

package main

import (
	"fmt"
	"testing"

	"example.com/glview/assets"
	"example.com/glview/internal/scenedoc"
)

func TestEveryBackendRendersTheSamePicture(t *testing.T) {
	enterFixtures(t)
	for _, name := range []string{"auto", "gl", "gl-fragment", "gl-compute", "cpu", "ref"} {
		glview(t, exitDone, "render", "ship.yaml", "--backend", name, "-o", name+".png")
		glview(t, exitDone, "diff", "expected.png", name+".png")
	}
}

func TestDemosMatchOnEveryBackend(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it draws the demos with the reference")
	}
	for _, demo := range assets.Demos() {
		s, err := scenedoc.Load([]string{demo}, scenedoc.Options{Demos: assets.Files()})
		must(t, err)
		// Every frame would take minutes on software OpenGL.
		middle := s.Frames() / 2
		args := []string{"render", demo, "--frames", fmt.Sprintf("%d:%d", middle, middle+2), "-o", "-", "--backend"}
		want, _ := glview(t, exitDone, append(args, "ref")...)
		for _, backend := range []string{"cpu", "gl-fragment", "gl-compute"} {
			if got, _ := glview(t, exitDone, append(args, backend)...); got != want {
				t.Errorf("%s differs on %s, from frame %d", demo, backend, middle)
			}
		}
	}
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
