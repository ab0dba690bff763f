package ui

import (
	"image"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// Fill paints an area.
func (s *Screen) Fill(a Area, ink Ink) { s.pane(s.Pixels(a), ink) }

// Panel paints an area, and keeps the pointer from what lies under it.
func (s *Screen) Panel(a Area, radius int, ink Ink) {
	s.Region(Region{Rect: a})
	s.Round(a, radius, ink)
}

// pane adds a layer even when there is nothing to draw. The layers after it
// then keep their places, which is how changes between frames are found.
func (s *Screen) pane(pixels image.Rectangle, ink Ink) {
	if pixels.Empty() || ink == 0 {
		s.add(scene.Layer{Placements: []scene.Placement{}})
		return
	}
	s.add(scene.Layer{Color: ink.NRGBA(), Size: pixels.Size(), Placements: placed(pixels.Min)})
}

// Round paints an area with rounded corners. Those are the quarters of one
// disc, so that a shape of a new size needs no new picture.
func (s *Screen) Round(a Area, radius int, ink Ink) {
	box := s.Pixels(a)
	r := min(s.px(radius), box.Dx()/2, box.Dy()/2)
	if r == 0 {
		s.pane(box, ink)
		return
	}
	corners := make([]scene.Placement, 4)
	for i := range corners {
		x, y := Pick(i%2 == 0, box.Min.X, box.Max.X-r), Pick(i < 2, box.Min.Y, box.Max.Y-r)
		corners[i] = scene.Placement{At: scene.Pt(float64(x), float64(y)), Cell: uint32(i)}
	}
	s.add(scene.Layer{Picture: s.picture(shape{disc, 2 * r, ink}), Sheet: scene.Sheet{Cell: image.Pt(r, r)}, Placements: corners})
	s.pane(image.Rect(box.Min.X+r, box.Min.Y, box.Max.X-r, box.Min.Y+r), ink)
	s.pane(image.Rect(box.Min.X, box.Min.Y+r, box.Max.X, box.Max.Y-r), ink)
	s.pane(image.Rect(box.Min.X+r, box.Max.Y-r, box.Max.X-r, box.Max.Y), ink)
}

// Card paints a panel that floats, with a border.
func (s *Screen) Card(a Area) {
	s.Panel(a, 10, Track)
	s.Round(a.Pad(1, 1), 9, Panel)
}

// Icon paints an icon in the middle of an area.
func (s *Screen) Icon(a Area, icon Icon, ink Ink) {
	s.add(scene.Layer{Picture: s.picture(shape{icon, s.px(iconSide), ink}), Placements: placed(s.Pixels(a.Centre(iconSide, iconSide)).Min)})
}

// Swatch shows a colour, over a checkerboard where it is not solid.
func (s *Screen) Swatch(a Area, ink Ink) {
	s.Round(a, 3, Track)
	a = a.Pad(1, 1)
	s.Fill(a, Dim)
	half := a.Size().Div(2)
	s.Fill(Area{image.Rectangle{Min: a.Min, Max: a.Min.Add(half)}}, Faint)
	s.Fill(Area{image.Rectangle{Min: a.Min.Add(half), Max: a.Max}}, Faint)
	s.Fill(a, ink)
}

// Picture shows p stretched over an area.
func (s *Screen) Picture(a Area, p *scene.Picture) {
	if box := s.Pixels(a); !box.Empty() {
		s.add(scene.Layer{Picture: p, Size: box.Size(), Placements: placed(box.Min)})
	}
}

// A Line runs between two positions.
type Line struct{ From, To Point }

// Lines paints lines, edged with black so that they show on any picture.
func (s *Screen) Lines(lines []Line, ink Ink) {
	width := max(s.px(1), 1)
	s.strokes(lines, 3*width, 0x000000a0)
	s.strokes(lines, width, ink)
}

func (s *Screen) strokes(lines []Line, width int, ink Ink) {
	const unit = 64 // the length of the pane that is stretched along each line
	placements := []scene.Placement{}
	onGrid := float64(width%2) / 2 // an odd width is sharp when centred on a pixel
	for _, line := range lines {
		line, visible := line.clip(s.frame.Size)
		if !visible {
			continue
		}
		x, y := exact.Round(line.From.X), exact.Round(line.From.Y)
		dx, dy := exact.Round(line.To.X)-x, exact.Round(line.To.Y)-y
		placements = append(placements, scene.Placement{
			At: scene.Pt(x+float64(onGrid), y+float64(onGrid)), Rotate: scene.Deg(exact.Atan2(dy, dx)), ScaleX: scene.Times(exact.Hypot(dx, dy) / unit),
		})
	}
	anchor := scene.Pt(0, float64(width)/2)
	s.add(scene.Layer{Color: ink.NRGBA(), Size: image.Pt(unit, width), Anchor: &anchor, Placements: placements})
}

// clip returns the part of l on a screen. Zoomed in, the whole can be too long to draw.
func (l Line) clip(screen image.Point) (part Line, visible bool) {
	first, last := 0.0, 1.0
	for _, axis := range [][3]float64{{l.From.X, l.To.X, float64(screen.X)}, {l.From.Y, l.To.Y, float64(screen.Y)}} {
		from, run, limit := axis[0], axis[1]-axis[0], axis[2]
		if run != 0 {
			enters, leaves := -from/run, (limit-from)/run
			first, last = max(first, min(enters, leaves)), min(last, max(enters, leaves))
		} else if from < 0 || from > limit {
			return l, false
		}
	}
	at := func(t float64) Point { return Point{exact.Lerp(l.From.X, l.To.X, t), exact.Lerp(l.From.Y, l.To.Y, t)} }
	return Line{at(first), at(last)}, first < last && l.From != l.To
}
