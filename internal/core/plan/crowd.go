package plan

import (
	"image"
	"math"
	"slices"

	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Crowd is a layer's placements, left as they are for a GPU, or all the cores, to make into
// draws. None is turned or scaled: that takes float64, which GPUs round in
// their own ways.
type Crowd struct {
	Placements []scene.Placement
	Corner     image.Point // where a placement at (0, 0) starts, in the plan's area
	Size       image.Point
	Cells      []uint32 // the source of each cell

	Faded, Tinted bool // some are, by themselves or by the layer

	// Window is set if some lie between pixels. It is that of a placement at
	// (0, 0), and moves with the others.
	Window *warp.Window

	draw int // the one in the plan that stands for it
}

// Crowd returns the crowd that a [Crowded] draw stands for.
func (p *Plan) Crowd(d *Draw) *Crowd { return &p.Crowds[d.index()] }

// A CrowdRule says which layers a renderer takes as crowds. The zero value takes none.
type CrowdRule struct {
	Least       int  // placements
	MaxCells    int  // of a sheet
	HardOnly    bool // each texel must replace a canvas pixel or leave it alone
	WholePixels bool // none may lie between pixels
	Narrow      bool // none may be as wide as the area, since it could hide whole rows
}

// A survey is what a layer's placements have between them.
type survey struct {
	low, high     scene.Point
	fractions     scene.Coord
	lastCell      uint32
	faded, tinted bool
}

// surveyOf gives up at a placement that is turned or scaled.
func surveyOf(placements []scene.Placement) (s survey, plain bool) {
	var fractions, left, top, right, bottom scene.Coord = 0, math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32
	for i := range placements {
		p := &placements[i]
		if p.Rotate != 0 || !unscaled(p) {
			return s, false
		}
		left, top, right, bottom = min(left, p.At.X), min(top, p.At.Y), max(right, p.At.X), max(bottom, p.At.Y)
		fractions |= p.At.X | p.At.Y
		if p.Cell != 0 || p.Fade != 0 || p.Tint != (scene.Tint{}) {
			s.lastCell, s.faded, s.tinted = max(s.lastCell, p.Cell), s.faded || p.Fade != 0, s.tinted || p.Tint != scene.Tint{}
		}
	}
	s.low, s.high, s.fractions = scene.Point{X: left, Y: top}, scene.Point{X: right, Y: bottom}, fractions&(scene.Pixel-1)
	return s, true
}

// addCrowd adds the placements as one draw, if they suit the rule.
func (l *layerPlanner) addCrowd(placements []scene.Placement, corner image.Point, rule CrowdRule) bool {
	if rule.Least == 0 || len(placements) < rule.Least || l.layer.Fog != nil {
		return false
	}
	s, plain := surveyOf(placements)
	if !plain || int(s.lastCell) >= min(rule.MaxCells, len(placements)) {
		return false
	}
	c := Crowd{Placements: placements, Corner: corner, Size: l.shape.Padded(l.shape.Size), draw: len(l.plan.Draws)}
	if rule.Narrow && c.Size.X >= l.plan.Area.Dx() {
		return false
	}
	if l.layer.AndMask == nil {
		c.Faded, c.Tinted = s.faded || l.layer.Fade != 0, s.tinted || l.layer.Tint != scene.Tint{}
	}
	if s.fractions != 0 && l.shape.Filter == scene.Linear {
		if rule.WholePixels {
			return false
		}
		pose, onCanvas := l.shape.Pose(&scene.Placement{}), corner.Add(l.plan.Area.Min)
		mapping := pose.Map(c.Size)
		c.Window = new(mapping.Window(onCanvas.X, onCanvas.Y))
	}
	reach := image.Rect(s.low.X.Round()-1, s.low.Y.Round()-1, s.high.X.Round()+c.Size.X+1, s.high.Y.Round()+c.Size.Y+1).Add(corner)
	box := reach.Intersect(image.Rectangle{Max: l.plan.Area.Size()})
	mostlyOutside := int64(reach.Dx())*int64(reach.Dy()) > 4*int64(box.Dx()*box.Dy()) // the host skips those faster than it uploads them
	if mostlyOutside || rule.HardOnly && (c.Faded || c.Tinted || c.Window != nil) {
		return false
	}
	c.Cells = l.chooseCells(&c, s.lastCell)
	if rule.HardOnly && slices.ContainsFunc(c.Cells, func(i uint32) bool { return !l.plan.Sources[i].Hard() }) {
		return false
	}
	d := Draw{Box: BoxOf(box), Source: c.Cells[0], Sampling: Crowded, Opacity: l.layer.Fade.Opacity(), Tint: l.layer.Tint}
	d.setIndex(len(l.plan.Crowds))
	l.plan.Draws, l.plan.Crowds = append(l.plan.Draws, d), append(l.plan.Crowds, c)
	return true
}

// chooseCells returns a source for each cell. Those that are not placed borrow the first placement's.
func (l *layerPlanner) chooseCells(c *Crowd, last uint32) []uint32 {
	source := func(cell uint32) uint32 {
		l.choose(variant{l.index, cell, uint16(l.shape.Size.X), uint16(l.shape.Size.Y)})
		s := &l.plan.Sources[l.lastSource]
		s.Plain, s.LinesUp = s.Plain && !c.Faded && !c.Tinted && c.Window == nil, true
		if s.trimmed {
			s.shown = image.Rectangle{Max: c.Size}
		}
		return l.lastSource
	}
	first, start := c.Placements[0].Cell, len(l.plan.cells)
	borrowed := source(first)
	for range last + 1 {
		l.plan.cells = append(l.plan.cells, borrowed)
	}
	cells := l.plan.cells[start:]
	for i := 0; last > 0 && i < len(c.Placements); i++ {
		if cell := c.Placements[i].Cell; cells[cell] == borrowed && cell != first {
			cells[cell] = source(cell)
		}
	}
	return cells
}
