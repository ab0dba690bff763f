//go:build cgo

package gl

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/texture"
)

// A sparePanel waits to be used again, since a video needs the same ones for every frame.
type sparePanel struct {
	panel
	since int     // the frame
	fence uintptr // after its last use, if the host fills it
}

// suits reports whether p can be filled now. The host must not write to a texture
// that the device has yet to read: a driver would wait, or copy it, or like Zink
// get it wrong.
func (p sparePanel) suits(byHost bool) bool {
	if p.fence == 0 {
		return !byHost
	}
	return byHost && gl.ClientWaitSync(p.fence, 0, 0) == gl.ALREADY_SIGNALED
}

func (r *Renderer) takePanel(area image.Rectangle, format texture.Format, byHost bool) panel {
	i := slices.IndexFunc(r.spare, func(p sparePanel) bool { return p.format == format && p.area.Size() == area.Size() && p.suits(byHost) })
	if i < 0 {
		return newPanel(area, format)
	}
	p := r.spare[i].panel
	gl.DeleteSync(r.spare[i].fence)
	p.area, r.spare = area, slices.Delete(r.spare, i, i+1)
	return p
}

// maxSpare bounds the spare panels, which are searched one by one.
const maxSpare = 64

func (r *Renderer) release(s *surface) {
	for _, p := range s.panels {
		if len(r.spare) == maxSpare {
			p.free()
			continue
		}
		spare := sparePanel{panel: p, since: r.frame}
		if s.byHost {
			spare.fence = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
		}
		r.spare = append(r.spare, spare)
	}
	s.panels = nil
}

// freeSpare deletes the panels that have been spare since before a frame.
func (r *Renderer) freeSpare(before int) {
	r.spare = slices.DeleteFunc(r.spare, func(p sparePanel) bool {
		if p.since < before {
			gl.DeleteSync(p.fence)
			p.free()
		}
		return p.since < before
	})
}
