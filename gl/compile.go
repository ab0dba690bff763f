//go:build cgo

package gl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/texture"
)

// A compiler builds programs that only make frames quicker, one at a time and on
// another thread, while frames go on with a general program.
type compiler struct {
	background Background
	open       func() (*glcontext.Thread, error) // makes one when it is first needed
	opened     *glcontext.Thread
	busy       chan compiled // nil when idle
}

type compiled struct {
	variant variant
	program *program
	err     error
}

// useIfReady is [Renderer.use], but returns nil until the background has compiled the program.
func (r *Renderer) useIfReady(v variant) (*program, error) {
	c := &r.compiler
	if len(c.busy) > 0 {
		if err := r.awaitCompiler(); err != nil {
			return nil, err
		}
	}
	if c.open != nil {
		if t, err := c.open(); err == nil { // or else frames wait for the compiler, as without one
			c.background, c.opened = t, t
		}
		c.open = nil
	}
	if _, found := r.programs[v]; found || c.background == nil {
		return r.use(v)
	}
	if c.busy == nil {
		c.busy = make(chan compiled, 1)
		go compileOn(c.background, v, r.sourcesOf(v), !r.device.Software(), c.busy)
	}
	return nil, nil
}

func compileOn(b Background, v variant, sources map[uint32]string, rehearse bool, done chan<- compiled) {
	var p *program
	err := b.Do(func() (err error) {
		if p, err = link(v, sources); err != nil {
			return err
		}
		if rehearse {
			p.rehearse()
		}
		gl.UseProgram(0)
		gl.Finish() // after which other contexts may use it
		return glcontext.Err()
	})
	done <- compiled{v, p, err}
}

// rehearse runs the current program on one pixel, since many drivers make its
// machine code only then. A software driver would do that again in each context.
func (p *program) rehearse() {
	target := newPanel(image.Rect(0, 0, 1, 1), texture.Pixel)
	defer target.free()
	bindTexture(beforeUnit, 0)
	if p.group != (image.Point{}) {
		target.beginImage()
		p.dispatch(target.area)
		return
	}
	var vertices uint32
	gl.GenVertexArrays(1, &vertices)
	defer gl.DeleteVertexArrays(1, &vertices)
	gl.BindVertexArray(vertices)
	gl.Viewport(target.local(target.area))
	target.cover(target.area)
}

// awaitCompiler takes the program that is being compiled, if any.
func (r *Renderer) awaitCompiler() error {
	if r.compiler.busy == nil {
		return nil
	}
	result := <-r.compiler.busy
	r.compiler.busy = nil
	if result.program != nil {
		r.programs[result.variant] = result.program
	}
	return r.onDevice(result.err)
}

// Settle waits for what the renderer is compiling in the background. Frames that
// repeat get quicker programs that way, so call it before timing them.
func (r *Renderer) Settle() error { return r.do(r.awaitCompiler) }

func (c *compiler) stop() {
	if c.opened != nil {
		c.opened.Stop()
	}
}
