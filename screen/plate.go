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
	s.plate = newGrid[pixel.RGB](s.bare[0].size)
	for i := range s.plate.cells {
		s.plate.cells[i] = colour
	}
	rough := tolerance{56, 2000}
	s.survey(0)
	s.refit(colour, round{27, rough, rough})
	s.survey(subjectMargin)
	s.refit(colour, round{27, tolerance{48, 600}, tolerance{20, 360}})
	for _, radius := range []int{27, 9, 9, 3, 3, 1} {
		s.survey(subjectMargin)
		usual := s.strays(750)
		if radius > 3 {
			s.shot.Noise = uint8(min(usual.light*3/2, maxNoise))
		}
		if radius == 1 && s.shot.Noise < creasedFrom {
			break
		}
		far := tolerance{36, 256 + min(8+64*usual.light, 256)}
		near := tolerance{min(6+4*usual.tint, 32), 256 + max(min(8+14*usual.light, 64), 4*int32(s.shot.Noise))}
		s.refit(colour, round{radius, far, near})
	}
}

// creasedFrom is the Noise from which a screen has creases worth following closely.
const creasedFrom = 3

// refit sets each cell of the plate to the mean of the bare screen round it,
// leaning on wider means where there is little.
func (s *study) refit(colour pixel.RGB, r round) {
	sums, size := s.sumBare(r), s.plate.size
	parallel.Each(size.Y, func(y int) {
		cells, means := s.plate.cells[y*size.X:][:size.X], make([][3]int64, size.X) // in 256ths
		counts, totals := make([]int64, size.X), make([]int64, size.X)
		for x := range means {
			means[x] = [3]int64{int64(colour[0]) << 8, int64(colour[1]) << 8, int64(colour[2]) << 8}
		}
		for radius := 243; radius >= r.radius; radius /= 3 {
			lean := int64(radius)
			sums[3].boxes(counts, y, radius)
			for n := range colour {
				sums[n].boxes(totals, y, radius)
				for x, total := range totals {
					means[x][n] = (total<<8 + lean*means[x][n]) / (counts[x] + lean)
				}
			}
		}
		for x := range means {
			for n := range colour {
				cells[x][n] = int32((means[x][n] + 128) >> 8)
			}
		}
	})
}

// sumBare sums each channel of the cells that a round takes for bare screen, and then counts them.
func (s *study) sumBare(r round) (sums [4]summedArea) {
	counted := make([][]bool, len(s.bare))
	parallel.Each(len(s.bare), func(f int) {
		frame, allowed := s.bare[f], newGrid[bool](s.plate.size)
		for i, l := range frame.likeness {
			allowed.cells[i] = frame.ignored[i] || r.near.allows(l) || frame.open[i] && r.far.allows(l)
		}
		counted[f] = throughout(allowed, min(r.radius, 2))
	})
	parallel.Each(len(sums), func(n int) {
		totals := newGrid[int64](s.plate.size)
		for f, frame := range s.bare {
			for i, bare := range counted[f] {
				switch {
				case !bare || frame.ignored[i]:
				case n < 3:
					totals.cells[i] += int64(frame.cells[i][n])
				default:
					totals.cells[i]++
				}
			}
		}
		sums[n] = summed(totals)
	})
	return sums
}

// fullPlate returns the plate at the shot's size, with the masks in its alpha.
func (s *study) fullPlate(opts Options) *image.NRGBA {
	size := s.frames[0].Size()
	smooth := resized(prepare.Build(s.plate.size, func(dst []color.NRGBA, y int) {
		for x, c := range s.plate.cells[y*len(dst):][:len(dst)] {
			dst[x] = color.NRGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 255}
		}
	}), size)
	var photo, garbage, holdOut *scene.Picture
	if opts.Plate != nil {
		photo = resized(opts.Plate, size)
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
