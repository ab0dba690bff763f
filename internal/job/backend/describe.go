package backend

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"example.com/glview/cpu"
	"example.com/glview/gl"
	"example.com/glview/scene"
)

// Describe writes a report on the devices, their limits, and what auto takes.
func Describe(w io.Writer) {
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }

	line("Processor\n  %s, %d threads; kernels: %s", runtime.GOARCH, runtime.GOMAXPROCS(0), strings.Join(cpu.InstructionSets(), ", "))
	line("\nOpenGL")
	devices, err := gl.Devices()
	if err != nil {
		line("  none: %v", err)
	}
	for _, d := range devices {
		if d.Err != nil {
			line("  device %d: cannot be used: %v", d.Number, d.Err)
			continue
		}
		kind, backends := "hardware GPU", "gl-fragment"
		if d.Software() {
			kind = "software renderer"
		}
		if d.HasCompute {
			backends += ", gl-compute"
		}
		line("  device %d: %s (%s)\n    driver:   %s, %s\n    backends: %s", d.Number, d.Name, kind, d.Vendor, d.Driver, backends)
		if identity := strings.TrimSpace(d.UUID + " " + d.Node); identity != "" {
			line("    identity: %s", identity)
		}
		buffers := ""
		if d.Limits.BufferTexels > 0 {
			buffers = fmt.Sprintf(", buffers of %d texels", d.Limits.BufferTexels)
		}
		line("    limits:   textures of %d pixels a side%s; larger ones are drawn in pieces", d.Limits.TextureSide, buffers)
	}

	line("\nLimits\n  %d pixels a side, %d megapixels, %d instances", scene.MaxSide, scene.MaxPixels/1_000_000, scene.MaxPlacements)
	line("\nBackend auto")
	for _, job := range []struct {
		name string
		work int64
	}{{"short jobs", 0}, {"long jobs", GPUWork}} {
		b, err := auto(Options{Work: job.work})
		if err != nil {
			line("  %s: %v", job.name, err)
			continue
		}
		line("  %s: %s, because %s", job.name, b.Name, b.Reason)
		b.Close()
	}
}
