//go:build cgo

package gl

import (
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
)

// A surface holds an area of a canvas or texture: in one panel, or in a grid of
// them if it is larger than a panel may be.
type surface struct {
	area   image.Rectangle
	panels []panel // whose areas are measured from area's corner
	byHost bool    // it is filled from host memory
	racy   bool    // see [surface.read]
}

// newSurface returns a surface for the device to fill.
func (r *Renderer) newSurface(area image.Rectangle, format texture.Format, side int) *surface {
	return r.withPanels(&surface{area: area}, format, side)
}

func (r *Renderer) withPanels(s *surface, format texture.Format, side int) *surface {
	s.racy = strings.HasPrefix(r.device.Name, "llvmpipe")
	whole := image.Rectangle{Max: s.area.Size()}
	for y := 0; y < whole.Max.Y; y += side {
		for x := 0; x < whole.Max.X; x += side {
			s.panels = append(s.panels, r.takePanel(image.Rect(x, y, x+side, y+side).Intersect(whole), format, s.byHost))
		}
	}
	return s
}

func (r *Renderer) panelSide() int { return min(r.limits.TextureSide, maxPanelSide) }

// overlaps calls do for each panel that holds some of part, with that much of
// it, and with where that lies in part.
func (s *surface) overlaps(part image.Rectangle, do func(p *panel, overlap image.Rectangle, at image.Point)) {
	part = part.Sub(s.area.Min)
	for i := range s.panels {
		if overlap := s.panels[i].area.Intersect(part); !overlap.Empty() {
			do(&s.panels[i], overlap, overlap.Min.Sub(part.Min))
		}
	}
}

// read is overlaps for a copy out of the surface. llvmpipe should wait for its
// threads before one, but does not if they are to read the texture and then draw to it.
func (s *surface) read(part image.Rectangle, do func(p *panel, overlap image.Rectangle, at image.Point)) {
	if s.racy {
		gl.Finish()
	}
	s.overlaps(part, do)
}

// upload copies a part of a surface from host memory, which starts at the part's corner.
func (r *Renderer) upload(s *surface, part image.Rectangle, from raster.Rows) {
	s.overlaps(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.write(overlap, from.From(at.X, at.Y)) })
	r.traffic += part.Dx() * part.Dy() * from.ElementSize()
}

// download is the way back.
func (r *Renderer) download(s *surface, part image.Rectangle, to raster.Rows) {
	s.read(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.read(overlap, to.From(at.X, at.Y)) })
	r.traffic += part.Dx() * part.Dy() * to.ElementSize()
}

// readToBuffer copies a part of the surface to the bound pack buffer, where its
// rows lie end to end from a texel on.
func (s *surface) readToBuffer(part image.Rectangle, first int) {
	s.read(part, func(p *panel, overlap image.Rectangle, at image.Point) {
		p.readToBuffer(overlap, first+at.Y*part.Dx()+at.X, part.Dx())
	})
}

// single returns a surface of one panel that holds part, and whether that is a
// copy, which must be released.
func (r *Renderer) single(s *surface, part image.Rectangle) (one *surface, copied bool) {
	if len(s.panels) == 1 {
		return s, false
	}
	one = r.newSurface(part, s.panels[0].format, r.limits.TextureSide)
	s.read(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.copyTo(&one.panels[0], overlap, at) })
	return one, true
}
