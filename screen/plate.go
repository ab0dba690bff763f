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

// A likeness compares a colour with the plate's, in 256ths.
type likeness struct {
	tint  int32 // how far its chromaticity strays
	light int32 // 256 is as bright
}

func compare(k *pixel.Keyer, c, plate pixel.RGB) likeness {
	bright, whole := max(c.Dot(k.Spill), 1), max(plate.Dot(k.Spill), 1)
	stray := func(weights pixel.RGB) int32 {
		return abs(c.Dot(weights)*whole*256/(bright*max(plate.Dot(weights), 1)) - 256)
	}
	// A dark cell's chromaticity is coarse, so allow it a level of error.
	return likeness{max(stray(k.Left), stray(k.Right)) - 512/bright, bright * 256 / whole}
}

// fitPlate works out the bare screen. Each round takes the cells that resemble
// the last round's plate, more strictly and more locally than before, so it
// follows lighting and broad shadows but not hair, glass or blur.
func fitPlate(thumbs []*thumbnail, colour pixel.RGB, k *pixel.Keyer) *thumbnail {
	size := thumbs[0].size
	plate := &thumbnail{grid: newGrid[pixel.RGB](size)}
	for i := range plate.cells {
		plate.cells[i] = colour
	}
	for _, r := range []round{{56, 2000, 27}, {48, 600, 27}, {44, 400, 9}, {36, 340, 9}, {32, 320, 3}, {30, 305, 3}, {28, 300, 3}} {
		plate.refit(thumbs, colour, k, r)
	}
	return plate
}

// A round is how far a cell may stray from the plate and count as bare screen,
// and the radius of the finest smoothing.
type round struct {
	tint, light int32
	radius      int
}

// creased is a last round for cloth, which follows every fold. On a smooth
// screen it would take dark wisps of hair for folds.
var creased = round{40, 1200, 1}

func (t *thumbnail) refit(thumbs []*thumbnail, colour pixel.RGB, k *pixel.Keyer, r round) {
	var sums [4]grid[int64] // of each channel, and of the cells counted
	for n := range sums {
		sums[n] = newGrid[int64](t.size)
	}
	for _, frame := range thumbs {
		for i, bare := range throughout(t.size, min(r.radius, 2), func(i int) bool {
			l := compare(k, frame.cells[i], t.cells[i])
			return frame.ignored[i] || l.tint <= r.tint && l.light <= r.light && l.light*r.light >= 256*256
		}) {
			if bare && !frame.ignored[i] {
				for n, v := range append(frame.cells[i][:], 1) {
					sums[n].cells[i] += int64(v)
				}
			}
		}
	}
	t.fill(&sums, colour, r.radius)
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
	smooth := prepare.Resize(s.plate.size, size, func(dst []color.NRGBA, y int) {
		for x, c := range s.plate.cells[y*len(dst):][:len(dst)] {
			dst[x] = color.NRGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 255}
		}
	})
	var photo, garbage, holdOut *scene.Picture
	if opts.Plate != nil {
		photo = stretch(opts.Plate, size)
	}
	if opts.Garbage != nil {
		garbage = prepare.Matte(opts.Garbage, size)
	}
	if opts.HoldOut != nil {
		holdOut = prepare.Matte(opts.HoldOut, size)
	}
	img, plate := raster.New(size)
	k := s.keyer()
	k.Shadow = scene.MaxShadow
	parallel.Rows(size, func(y int) {
		row := plate.Row(y)
		for x, c := range smooth.Row(y) {
			// What is not screen in a photographed plate cannot be keyed against.
			if photo != nil && k.Unlike(pixel.Channels(photo.Row(y)[x]), pixel.Channels(c)) < 170 {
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
