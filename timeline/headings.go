package timeline

import (
	"errors"

	"example.com/glview/internal/core/headings"
	"example.com/glview/scene"
)

// turning is what a layer needs to snap its rotation to headings.
type turning struct {
	tried      bool
	sheet      *headings.Sheet // nil if each placement is turned as it is drawn
	placements []scene.Placement
}

// snapToHeadings has each placement use the nearest of the layer's headings: a
// cell that is turned already if it can, and otherwise an angle.
func (l *playingLayer) snapToHeadings(drawn *scene.Layer) error {
	count, t := l.Headings, &l.turning
	if count == 0 {
		return nil
	}
	if !t.tried && l.keepsItsLook() {
		sample := *drawn
		common := &l.crowd.placedFor
		sample.Fade, sample.Placements = 0, []scene.Placement{{ScaleX: common.scaleX, ScaleY: common.scaleY}}
		var err error
		if t.sheet, err = headings.LayOut(&sample, count); err != nil && !errors.Is(err, headings.ErrTooLarge) {
			return err
		}
		t.tried = true
	}
	t.placements = resized(t.placements, len(drawn.Placements))
	for i := range drawn.Placements {
		p := &t.placements[i]
		*p = drawn.Placements[i]
		index := headings.Index(p.Rotate.Degrees(), count)
		if t.sheet != nil {
			p.ScaleX, p.ScaleY = 0, 0
		}
		if t.sheet != nil || l.CellByHeading {
			p.Rotate, p.Cell = 0, p.Cell*uint32(count)+uint32(index)
		} else {
			p.Rotate = headings.Angle(index, count)
		}
	}
	drawn.Placements = t.placements
	if s := t.sheet; s != nil {
		*drawn = scene.Layer{
			Group: s.Group, Sheet: s.Grid, Anchor: &s.Anchor,
			Blend: drawn.Blend, Fade: drawn.Fade, Tint: drawn.Tint, Filter: drawn.Filter, Placements: t.placements,
		}
	}
	return nil
}

// keepsItsLook reports whether one sheet of headings serves every frame.
func (l *playingLayer) keepsItsLook() bool {
	return l.Picture != nil && l.Clip == nil && l.Feed == nil && l.AndMask == nil && !l.CellByHeading &&
		l.MaskGroup == nil && !l.effectsVary() && !l.Width.varies() && !l.Height.varies() &&
		!l.crowd.scaled && !l.Scale.varies() && !l.Anchor.varies() && !l.Tolerance.varies() && l.Screen.end() == 0
}
