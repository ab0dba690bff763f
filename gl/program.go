//go:build cgo

package gl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/core/texture"
)

// A program is linked shaders, and the pixels that they cover.
type program struct {
	*glcontext.Program
	group  image.Point // of a compute shader: invocations across and down
	column int         // and the pixels that each draws
}

// use makes a variant the current program, compiling it the first time.
func (r *Renderer) use(v variant) (*program, error) {
	if p, found := r.programs[v]; found {
		p.Use()
		return p, nil
	}
	p, err := link(v, r.sourcesOf(v))
	if err == nil {
		r.programs[v] = p
	}
	return p, r.onDevice(err)
}

func (r *Renderer) sourcesOf(v variant) map[uint32]string {
	return v.sources(r.pool.rowShift, r.limits.DrawsPerRound)
}

// onDevice names the device in an error.
func (r *Renderer) onDevice(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", r.device.Name, err)
}

// link compiles a variant, and makes it the current program.
func link(v variant, sources map[uint32]string) (*program, error) {
	linked, err := glcontext.Link(sources)
	if err != nil {
		return nil, err
	}
	p := &program{linked, v.group, max(v.column, 1)}
	for name, unit := range map[string]int{"pool": poolUnit, "records": recordsUnit, "lists": listsUnit, "before": beforeUnit} {
		p.SetInt(name, unit)
	}
	for unit := range texture.MaxInputs {
		p.SetInt(fmt.Sprint("input", unit), unit)
	}
	return p, nil
}

// dispatch runs the program, which is current, for as many pixels as r has.
func (p *program) dispatch(r image.Rectangle) {
	gl.DispatchCompute(groups(r.Dx(), p.group.X), groups(r.Dy(), p.group.Y*p.column), 1)
}

// setRect sets an ivec4 to a corner and an end.
func (p *program) setRect(name string, r image.Rectangle) {
	gl.Uniform4i(p.Uniform(name), int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y))
}

func (p *program) setTiling(t plan.Tiling) {
	p.SetPoint("tileOrigin", t.Area.Min)
	p.SetPoint("tiles", image.Pt(t.Size()))
	p.SetInt("tileShift", int(t.ShiftX))
}
