package screen

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A tolerance is how far a cell may stray from the plate and count as bare
// screen: in tint, and as a ratio of brightness either way. Both are in 256ths.
type tolerance struct{ tint, light int32 }

func (t tolerance) allows(l likeness) bool {
	return l.tint <= t.tint && l.light <= t.light && l.light*t.light >= 256*256
}

// A round refits the plate to the cells that resemble it.
type round struct {
	radius    int       // of the finest smoothing
	far, near tolerance // from the subject, and to it
}

// fitPlate works out the bare screen. The first rounds follow its lighting. The
// last follow folds, seams and shadows, but near the subject only as far as the
// open screen shows such things: there, a darker or paler patch may be hair or glass.
func (s *study) fitPlate(colour pixel.RGB) {
	s.plate = &thumbnail{grid: newGrid[pixel.RGB](s.bare[0].size)}
	for i := range s.plate.cells {
		s.plate.cells[i] = colour
	}
	rough := tolerance{56, 2000}
	s.refit(colour, s.openScreen(0), round{27, rough, rough})
	s.refit(colour, s.openScreen(subjectMargin), round{27, tolerance{48, 600}, tolerance{20, 360}})
	for _, radius := range []int{27, 9, 9, 3, 3, 1} {
		open := s.openScreen(subjectMargin)
		usual := s.strays(open, 750)
		if radius > 3 {
			s.shot.Noise = uint8(min(usual.light*3/2, maxNoise))
		}
		if radius == 1 && s.shot.Noise < creasedFrom {
			break
		}
		far := tolerance{36, 256 + min(8+64*usual.light, 256)}
		near := tolerance{min(6+4*usual.tint, 32), 256 + min(8+14*usual.light, 64)}
		s.refit(colour, open, round{radius, far, near})
	}
}

// creasedFrom is the Noise from which a screen has creases worth following closely.
const creasedFrom = 3

func (s *study) refit(colour pixel.RGB, open [][]bool, r round) {
	k := s.keyer()
	var sums [4]grid[int64] // of each channel, and of the cells counted
	for n := range sums {
		sums[n] = newGrid[int64](s.plate.size)
	}
	for f, frame := range s.bare {
		for i, bare := range throughout(frame.size, min(r.radius, 2), func(i int) bool {
			l := compare(k, frame.cells[i], s.plate.cells[i])
			return frame.ignored[i] || r.near.allows(l) || open[f][i] && r.far.allows(l)
		}) {
			if bare && !frame.ignored[i] {
				for n, v := range append(frame.cells[i][:], 1) {
					sums[n].cells[i] += int64(v)
				}
			}
		}
	}
	s.plate.fill(&sums, colour, r.radius)
}

// fill sets each cell to the mean of those counted round it, leaning on wider
// means where few were.
func (t *thumbnail) fill(sums *[4]grid[int64], colour pixel.RGB, finest int) {
	var counts []grid[int64]
	for radius := 243; radius >= finest; radius /= 3 {
		counts = append(counts, boxSums(sums[3], radius))
	}
	parallel.Each(3, func(n int) {
		means := make([]int64, len(t.cells)) // in 256ths
		for i := range means {
			means[i] = int64(colour[n]) << 8
		}
		for level, radius := 0, 243; radius >= finest; level, radius = level+1, radius/3 {
			lean := int64(radius)
			for i, sum := range boxSums(sums[n], radius).cells {
				means[i] = (sum<<8 + lean*means[i]) / (counts[level].cells[i] + lean)
			}
		}
		for i, mean := range means {
			t.cells[i][n] = int32((mean + 128) >> 8)
		}
	})
}

// fullPlate returns the plate at the shot's size, with the masks in its alpha.
func (s *study) fullPlate(opts Options) *image.NRGBA {
	size := s.frames[0].Size()
	smooth := prepare.Resized(prepare.Build(s.plate.size, func(dst []color.NRGBA, y int) {
		for x, c := range s.plate.cells[y*len(dst):][:len(dst)] {
			dst[x] = color.NRGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 255}
		}
	}), size)
	var photo, garbage, holdOut *scene.Picture
	if opts.Plate != nil {
		photo = prepare.Resized(opts.Plate, size)
	}
	if opts.Garbage != nil {
		garbage = prepare.Matte(opts.Garbage, size)
	}
	if opts.HoldOut != nil {
		holdOut = prepare.Matte(opts.HoldOut, size)
	}
	img, plate := raster.New(size)
	k := s.keyer()
	parallel.Rows(size, func(y int) {
		row := plate.Row(y)
		for x, c := range smooth.Row(y) {
			// What is not screen in a photographed plate cannot be keyed against.
			if photo != nil && unlike(k, pixel.Channels(photo.Row(y)[x]), pixel.Channels(c)) < 170 {
				c = photo.Row(y)[x]
			}
			c.A = 128
			if holdOut != nil {
				c.A += holdOut.Row(y)[x].A / 2
			}
			if garbage != nil {
				c.A = pixel.Mul(c.A, 255-garbage.Row(y)[x].A)
			}
			row[x] = c
		}
	})
	s.trimBlanking(plate, k)
	return img
}
