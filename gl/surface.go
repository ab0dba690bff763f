//go:build cgo

package gl

import (
	"image"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
)

// A surface holds an area of a canvas or texture: in one panel, or in a grid of
// them if it is larger than a panel may be.
type surface struct {
	area   image.Rectangle
	panels []panel // whose areas are measured from area's corner
}

// A sparePanel waits to be used again, since a video needs the same ones for every frame.
type sparePanel struct {
	panel
	since int // the frame
}

func (r *Renderer) newSurface(area image.Rectangle, format texture.Format, side int) *surface {
	s, whole := &surface{area: area}, image.Rectangle{Max: area.Size()}
	for y := 0; y < whole.Max.Y; y += side {
		for x := 0; x < whole.Max.X; x += side {
			s.panels = append(s.panels, r.takePanel(image.Rect(x, y, x+side, y+side).Intersect(whole), format))
		}
	}
	return s
}

func (r *Renderer) takePanel(area image.Rectangle, format texture.Format) panel {
	i := slices.IndexFunc(r.spare, func(p sparePanel) bool { return p.format == format && p.area.Size() == area.Size() })
	if i < 0 {
		return newPanel(area, format)
	}
	p := r.spare[i].panel
	p.area, r.spare = area, slices.Delete(r.spare, i, i+1)
	return p
}

// maxSpare bounds the spare panels, which are searched one by one.
const maxSpare = 64

func (r *Renderer) release(s *surface) {
	for _, p := range s.panels {
		if len(r.spare) < maxSpare {
			r.spare = append(r.spare, sparePanel{p, r.frame})
		} else {
			p.free()
		}
	}
	s.panels = nil
}

// freeSpare deletes the panels that have been spare since before a frame.
func (r *Renderer) freeSpare(before int) {
	r.spare = slices.DeleteFunc(r.spare, func(p sparePanel) bool {
		if p.since < before {
			p.free()
		}
		return p.since < before
	})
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

// upload copies a part of a surface from host memory, which starts at the part's corner.
func (r *Renderer) upload(s *surface, part image.Rectangle, from raster.Rows) {
	s.overlaps(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.write(overlap, from.From(at.X, at.Y)) })
	r.traffic += part.Dx() * part.Dy() * from.ElementSize()
}

// download is the way back.
func (r *Renderer) download(s *surface, part image.Rectangle, to raster.Rows) {
	s.overlaps(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.read(overlap, to.From(at.X, at.Y)) })
	r.traffic += part.Dx() * part.Dy() * to.ElementSize()
}

// readToBuffer copies a part of the surface to the bound pack buffer, where its
// rows lie end to end from a texel on.
func (s *surface) readToBuffer(part image.Rectangle, first int) {
	s.overlaps(part, func(p *panel, overlap image.Rectangle, at image.Point) {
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
	s.overlaps(part, func(p *panel, overlap image.Rectangle, at image.Point) { p.copyTo(&one.panels[0], overlap, at) })
	return one, true
}
