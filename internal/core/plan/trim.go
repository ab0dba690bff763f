package plan

import (
	"image"

	"example.com/glview/internal/core/prepare"
)

// trimGrid is what a trimmed cell's edges are rounded out to, so that it stays
// the same while a camera moves a little.
const trimGrid = 64

func worthTrimming(s *prepare.Source) bool {
	const leastTexels = 1 << 16
	return s.Fog == nil && s.Cell.Dx()*s.Cell.Dy() > leastTexels && s.IsMade()
}

// trimSources cuts cells down to the part that shows, and measures their draws from there.
func (p *Plan) trimSources() {
	moved := false
	for i := range p.Sources {
		if s := &p.Sources[i]; s.trimmed {
			const round = trimGrid - 1
			s.shown = image.Rect(s.shown.Min.X&^round, s.shown.Min.Y&^round, (s.shown.Max.X+round)&^round, (s.shown.Max.Y+round)&^round)
			s.Cell = s.shown.Add(s.Cell.Min).Intersect(s.Cell)
			moved = moved || s.shown.Min != image.Point{}
		}
	}
	for i := 0; moved && i < len(p.Draws); i++ {
		d := &p.Draws[i]
		if corner := p.Sources[d.Source].shown.Min; d.Sampling == Direct {
			d.U, d.V = d.U-uint16(corner.X), d.V-uint16(corner.Y)
		} else if d.Sampling != Crowded {
			p.Window(d).MoveTexture(corner)
		}
	}
}
