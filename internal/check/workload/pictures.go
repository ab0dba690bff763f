package workload

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A role is one of a set's pictures.
type role int

const (
	back       role = iota // opaque
	front                  // opaque
	keyed                  // half of it magenta, in blots
	figure                 // half of it black
	silhouette             // white where the figure is black
	veil                   // nowhere clear or solid
	grey                   // a smooth mask
	depth                  // the same, one canvas tall
	ring                   // a sprite on magenta
	ball                   // a sprite with a soft edge
	footage                // not kept as a picture: see screen.go
)

// The sizes of features, in pixels.
const (
	colourCell = 60
	shapeCell  = 90
)

// halfLevel is the level that half of a field is below.
const halfLevel = lowestLevel + levels/2

// field returns one of a picture's four: red, green, blue or shape.
func (s *Set) field(r role, channel, cell int) field {
	return field{seed: s.seed, id: 4*int(r) + channel, cell: cell}
}

func (s *Set) shape(r role) field {
	if r == silhouette {
		r = figure
	}
	return s.field(r, 3, shapeCell)
}

func (s *Set) picture(r role) *scene.Picture {
	if s.pictures[r] == nil {
		s.pictures[r] = s.paint(r)
	}
	return s.pictures[r]
}

func (s *Set) paint(r role) *scene.Picture {
	size := image.Pt(s.size.X, s.size.Y*s.windows)
	switch r {
	case depth:
		size = s.size
	case ring, ball:
		size = image.Pt(spriteSide, spriteSide)
	}
	img, grid := raster.New(size)
	parallel.Bands(size, func(y0, y1 int) {
		var planes [4][]uint8
		for i := range planes {
			planes[i] = make([]uint8, size.X)
		}
		for y := y0; y < y1; y++ {
			s.photoRow(grid.Row(y), r, y, &planes)
			s.shape(r).row(planes[3], y)
			r.cut(grid.Row(y), y, planes[3])
		}
	})
	return scene.Adopt(img)
}

// photoRow paints soft colours with a camera's grain.
func (s *Set) photoRow(row []color.NRGBA, r role, y int, planes *[4][]uint8) {
	for channel, plane := range planes[:3] {
		s.field(r, channel, colourCell).row(plane, y)
	}
	red, green, blue := planes[0], planes[1], planes[2]
	dice := newDice(s.seed, grainStream, int(r), y)
	for x := range row {
		grain := dice.roll()
		row[x] = color.NRGBA{
			R: red[x] + uint8(grain)%grainLevels,
			G: green[x] + uint8(grain>>8)%grainLevels,
			B: blue[x] + uint8(grain>>16)%grainLevels,
			A: 255,
		}
	}
}

// cut turns a row of a photo into a row of the picture for r.
func (r role) cut(row []color.NRGBA, y int, shape []uint8) {
	blot := func(c color.NRGBA) {
		for x, level := range shape {
			if level < halfLevel {
				row[x] = c
			}
		}
	}
	switch black := (color.NRGBA{A: 255}); r {
	case keyed:
		blot(magenta())
	case figure:
		blot(black)
	case silhouette:
		raster.Fill(row, black)
		blot(color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	case veil:
		for x, level := range shape {
			row[x].A = level
		}
	case grey, depth:
		for x, level := range shape {
			row[x] = color.NRGBA{R: level, G: level, B: level, A: 255}
		}
	case ring, ball:
		r.cutSprite(row, y)
	}
}

func (r role) cutSprite(row []color.NRGBA, y int) {
	const outer, inner = 30, 10 // diameters
	for x := range row {
		dx, dy := 2*x+1-spriteSide, 2*y+1-spriteSide
		switch squared := dx*dx + dy*dy; {
		case r == ball:
			row[x].A = uint8(min(max((spriteSide*spriteSide-squared)/4, 0), 254))
		case squared > outer*outer || squared < inner*inner:
			row[x] = magenta()
		}
	}
}
