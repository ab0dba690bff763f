// Package plan is the coarse step that the fast renderers share. It flattens a
// frame into clipped draws, drops what cannot be seen, and sorts the rest into
// tiles. The reference renderer does not use it, so its mistakes show.
package plan

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// A Plan is the work for an area of one frame. Its boxes are measured from the area's corner.
type Plan struct {
	Area       image.Rectangle
	Clears     bool // some draw can lower the canvas's alpha
	Background color.NRGBA
	Draws      []Draw // bottom to top
	Sources    []Source
	Windows    []warp.Window
	Crowds     []Crowd

	known map[variant]uint32 // index in Sources
	cells []uint32           // those of all the crowds
}

// A Source is a texture that some draws use.
type Source struct {
	prepare.Source
	Alpha   scene.AlphaKind
	Plain   bool // every draw of it is Direct, at full opacity, with no tint
	LinesUp bool // some draw of it may be Direct

	// Of a large texture that has to be made, only what shows is asked for.
	trimmed bool
	shown   image.Rectangle
}

// Hard reports whether each texel, at full opacity, either replaces the canvas
// pixel or leaves it alone.
func (s *Source) Hard() bool {
	return s.Alpha != scene.SoftAlpha && s.Blend == scene.Over && s.AndMask == nil
}

func (s *Source) clears() bool { return pixel.BlendModes[s.Blend].Clears }

// A Draw is one placement, clipped to the canvas, or else a whole [Crowd].
type Draw struct {
	Box      Box
	U, V     uint16 // if Direct, the texel under the box's corner; else see [Plan.Window] and [Plan.Crowd]
	Source   uint32
	Sampling Sampling
	Opacity  uint8
	Tint     scene.Tint
	Hides    bool // nothing beneath its box shows through

	AfterClear bool // an earlier draw may have lowered the canvas's alpha
}

// boxAt returns the part of a rectangle that lies in an area of this size, and whether there is any.
func boxAt(corner, size, area image.Point) (Box, bool) {
	x0, y0, x1, y1 := max(corner.X, 0), max(corner.Y, 0), min(corner.X+size.X, area.X), min(corner.Y+size.Y, area.Y)
	return Box{uint16(x0), uint16(y0), uint16(x1), uint16(y1)}, x0 < x1 && y0 < y1
}

// place gives a direct draw its box, and the texels that start at corner. Draws
// are filled in where they are to stay, since copying a fresh one stalls the processor.
func (d *Draw) place(box Box, corner image.Point, source uint32) {
	d.Box, d.U, d.V, d.Source = box, box.X0-uint16(corner.X), box.Y0-uint16(corner.Y), source
}

func (d *Draw) index() int { return int(d.U) | int(d.V)<<16 }

func (d *Draw) setIndex(i int) { d.U, d.V = uint16(i), uint16(i>>16) }

// Window returns the window of a draw that is Nearest or Linear. Its corner is the box's.
func (p *Plan) Window(d *Draw) *warp.Window { return &p.Windows[d.index()] }

func (p *Plan) addWindow(d *Draw, w warp.Window) {
	d.setIndex(len(p.Windows))
	p.Windows = append(p.Windows, w)
}

// Sampling is the way a draw finds the texels for a pixel.
type Sampling uint8

// The ways of sampling.
const (
	Direct Sampling = iota // texels line up with pixels
	Nearest
	Linear
	Crowded // left to the renderer, which asked for crowds
)

// A Box is a rectangle on a canvas, small enough to keep millions of.
type Box struct{ X0, Y0, X1, Y1 uint16 }

// BoxOf returns r, which must lie on a canvas, as a Box.
func BoxOf(r image.Rectangle) Box {
	return Box{uint16(r.Min.X), uint16(r.Min.Y), uint16(r.Max.X), uint16(r.Max.Y)}
}

// Rect returns b as a rectangle.
func (b Box) Rect() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.X0), int(b.Y0)), Max: image.Pt(int(b.X1), int(b.Y1))}
}

// Contains reports whether all of inner lies within b.
func (b Box) Contains(inner Box) bool {
	return b.X0 <= inner.X0 && b.Y0 <= inner.Y0 && b.X1 >= inner.X1 && b.Y1 >= inner.Y1
}

// Clip returns the part of d that lies in area, and whether there is any.
// A turned or scaled draw gets a new window in p.
func (p *Plan) Clip(d Draw, area image.Rectangle) (Draw, bool) {
	box := d.Box.Rect()
	part := box.Intersect(area)
	if part.Empty() {
		return Draw{}, false
	}
	moved := part.Min.Sub(box.Min)
	d.Box = BoxOf(part)
	switch {
	case d.Sampling == Direct:
		d.U, d.V = d.U+uint16(moved.X), d.V+uint16(moved.Y)
	case d.Sampling != Crowded && moved != image.Point{}:
		window := *p.Window(&d)
		window.MoveCorner(p.Window(&d), moved.X, moved.Y)
		p.addWindow(&d, window)
	}
	return d, true
}
