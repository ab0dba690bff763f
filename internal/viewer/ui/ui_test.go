package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/scene"
)

func TestARoundShapeCoversEachPixelOnce(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 2} {
		var s Screen
		s.Begin(image.Pt(80, 80), scale)
		s.Round(Box(0, 0, 33, 21), Corner, Shade)
		for y := range s.px(21) {
			for x := range s.px(33) {
				steps, err := new(cpuref.Prober).Probe(s.End(), image.Pt(x, y))
				if err != nil || len(steps) != 1 {
					t.Fatalf("scale %g: (%d, %d) has steps %v, error %v", scale, x, y, steps, err)
				}
			}
		}
	}
}

func TestTextStaysInItsArea(t *testing.T) {
	var s Screen
	s.Begin(image.Pt(400, 100), 2)
	words := strings.Repeat("a very long name ", 5000)
	s.Text(Box(10, 0, 80, 20), words, Body, Bright, End)
	if l := s.End().Layers[0]; l.Size.X > 160 || l.Placements[0].At.X < 20*scene.Pixel {
		t.Errorf("the text is %v at %v", l.Size, l.Placements[0].At)
	}
	if lines := s.Wrap("one two three", s.Width("one two", Body)+2); !slices.Equal(lines, Paragraph{"one two", "three"}) {
		t.Errorf("the lines are %q", lines)
	}
}

func TestAListScrollsNoFurtherThanItsRows(t *testing.T) {
	var s Screen
	var list List
	inSight := func() (rows []int) {
		s.List(s.Begin(image.Pt(100, 35), 1), &list, 10, 10, func(i int, row Area) {
			s.Region(Region{Rect: row, Grip: Pushed})
			rows = append(rows, i)
		})
		return rows
	}
	inSight()
	s.Move(Point{5, 5})
	s.Scroll(-100)
	if rows := inSight(); !slices.Equal(rows, []int{7, 8, 9}) {
		t.Errorf("scrolled to the end, rows %v show", rows)
	}
	list.Reveal(2, 3)
	if rows := inSight(); rows[0] != 2 {
		t.Errorf("row 2 was revealed, but rows %v show", rows)
	}
}

func TestAButtonNeedsTheReleaseToo(t *testing.T) {
	var s Screen
	clicks := 0
	s.Begin(image.Pt(100, 100), 1)
	s.Button(Box(0, 0, 50, Row), Button{Label: "OK", Click: func() { clicks++ }})
	for _, end := range []Point{{90, 90}, {20, 20}} {
		s.Move(Point{10, 10})
		s.Press(s.Under())
		s.Move(end)
		s.Release()
	}
	if clicks != 1 {
		t.Errorf("%d clicks, want 1", clicks)
	}
}
