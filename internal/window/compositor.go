//go:build cgo && !headless

package window

import (
	"errors"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/gl"
	"example.com/glview/internal/backend"
	"example.com/glview/internal/conformance"
	"example.com/glview/scene"
)

// openCompositor opens the renderer that draws the first frame. For auto that is
// always cpu, which starts at once; gpu is then a candidate to take over.
func openCompositor(opts backend.Options) (first, gpu *backend.Backend, err error) {
	if opts.Device > 0 {
		return nil, nil, errors.New("a window draws on the device of its display, so view takes no --device")
	}
	name := strings.ToLower(opts.Name)
	if pipeline, isGL := map[string]gl.Pipeline{"gl": gl.Best, "gl-fragment": gl.Fragment, "gl-compute": gl.Compute}[name]; isGL {
		first, err = inContext(pipeline)
		return first, nil, err
	}
	if name != "" && name != "auto" {
		first, err = backend.Open(opts)
		return first, nil, err
	}
	opts.Name = "cpu"
	if first, err = backend.Open(opts); err != nil {
		return nil, nil, err
	}
	if candidate, err := inContext(gl.Best); err == nil {
		if !candidate.Software {
			return first, candidate, nil
		}
		candidate.Close()
	}
	return first, nil, nil
}

func inContext(pipeline gl.Pipeline) (*backend.Backend, error) {
	r, err := gl.NewInContext(glfw.GetProcAddress, gl.Options{Pipeline: pipeline})
	if err != nil {
		return nil, err
	}
	b := &backend.Backend{Renderer: r, Name: "gl-fragment", Device: r.Device().Name, Software: r.Device().Software()}
	if r.Pipeline() == gl.Compute {
		b.Name = "gl-compute"
	}
	return b, nil
}

func passesSelfTest(r scene.Renderer) bool {
	failures, err := conformance.Check(conformance.SelfTest(), []scene.Renderer{r})
	return err == nil && failures[0] == nil
}

// onGL returns b's renderer if its canvases live in the window's context.
func onGL(b *backend.Backend) (*gl.Renderer, bool) {
	r, isGL := b.Renderer.(*gl.Renderer)
	return r, isGL
}
