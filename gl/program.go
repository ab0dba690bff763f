//go:build cgo

package gl

import (
	"fmt"
	"image"

	"example.com/glview/internal/core/glcontext"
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
	linked, err := glcontext.Link(v.sources(r.pool.rowShift, r.limits.DrawsPerRound))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.device.Name, err)
	}
	p := &program{linked, v.group, max(v.column, 1)}
	r.programs[v] = p
	for name, unit := range map[string]int{"pool": poolUnit, "records": recordsUnit, "lists": listsUnit, "before": beforeUnit} {
		p.SetInt(name, unit)
	}
	for unit := range texture.MaxInputs {
		p.SetInt(fmt.Sprint("input", unit), unit)
	}
	return p, nil
}
