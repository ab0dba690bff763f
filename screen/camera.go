package screen

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A spot is a pixel of a frame.
type spot struct {
	frame *scene.Picture
	at    image.Point
}

// mixedPixels returns a sample of the pixels that are part subject, part screen.
func (s *study) mixedPixels() []spot {
	const mostLookedAt, mostKept = 250_000, 12_000
	k, size := s.keyer(), s.frames[0].Size()
	stride := size.X*size.Y*len(s.frames)/mostLookedAt | 1
	found := make([][]spot, len(s.frames))
	parallel.Each(len(found), func(n int) {
		x := 0
		for y := range size.Y {
			row, plate := s.frames[n].Row(y), s.shot.Plate.Row(y)
			for ; x < size.X; x += stride {
				if away := 256 - k.Share(pixel.Channels(row[x]), pixel.Channels(plate[x])); away > 60 && away < 200 {
					found[n] = append(found[n], spot{s.frames[n], image.Pt(x, y)})
				}
			}
			x -= size.X
		}
	})
	all := slices.Concat(found...)
	kept := make([]spot, min(len(all), mostKept))
	for i := range kept {
		kept[i] = all[i*len(all)/len(kept)]
	}
	return kept
}

// subsampled reports whether chroma has less detail than luma. Whatever way it
// moves with luma over two pixels, whole chroma moves with luma's finest detail too.
func subsampled(mixed []spot) bool {
	var has, expected int64
	for _, m := range mixed {
		frame, at := m.frame, m.at
		centre := tap(frame, at)
		var lumaDetail, variance int32
		var detail, covariance pixel.RGB
		for _, way := range cross {
			near, far := tap(frame, at.Add(way)), tap(frame, at.Add(way.Mul(2)))
			step := luma(far) - luma(centre)
			lumaDetail += luma(near) - luma(centre)
			variance += step * step
			for n, own := range chroma(centre) {
				detail[n] += chroma(near)[n] - own
				covariance[n] += step * (chroma(far)[n] - own)
			}
		}
		if abs(lumaDetail) <= 14 { // noise
			continue
		}
		for n := range detail {
			whole := int64(covariance[n]) * int64(lumaDetail) / int64(variance+200)
			has += int64(detail[n]) * whole
			expected += whole * whole
		}
	}
	return expected > 30_000 && has*10 < expected*6
}

// cross is where a pixel's four neighbours lie.
var cross = [4]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func luma(c color.NRGBA) int32 { return int32(pixel.Grey(c)) }

func chroma(c color.NRGBA) pixel.RGB {
	return minus(pixel.Channels(c), pixel.RGB{luma(c), luma(c), luma(c)})
}

func minus(a, b pixel.RGB) pixel.RGB { return pixel.RGB{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// mixesLight tells a camera, which mixes light, from a program, which mostly
// mixes stored values. Under the right law, a mixed pixel unmixes to the same
// colour as a more solid one beside it.
func (s *study) mixesLight() bool {
	mixed := s.mixedPixels()
	halved := subsampled(mixed)
	stored, light := s.keyer(), s.keyer()
	light.Linear = 1
	var misfits [2]int64
	pairs := 0
	for _, m := range mixed {
		frame, at := m.frame, m.at
		plate, c := channelsAt(s.shot.Plate, at), channelsAt(frame, at)
		denser, steps := s.climb(stored, frame, at)
		// Subsampling blurs stored values, which would pass for their mixing.
		if steps == 0 || halved && (steps < 6 || busy(frame, at)) {
			continue
		}
		pairs++
		for law, k := range [...]*pixel.Keyer{stored, light} {
			d := minus(unmixed(k, c, plate), unmixed(k, denser, plate))
			misfits[law] += int64(min(abs(d[0])+abs(d[1])+abs(d[2]), 60))
		}
	}
	if halved {
		return pairs < 200 || misfits[0]*2 > misfits[1] || misfits[0] > 12*int64(pairs)
	}
	return pairs < 20 || misfits[0]*10 > misfits[1]*11
}

// unmixed returns the colour that c has without the screen, if the first
// estimate of its coverage is right.
func unmixed(k *pixel.Keyer, c, plate pixel.RGB) pixel.RGB {
	seen, screen := k.Light(c), k.Light(plate)
	coverage := max(256-k.Share(seen, screen), 1)
	for n := range c {
		light := min(max(screen[n]+(seen[n]-screen[n])*256/coverage, 0), 255*16)
		c[n] = light / 16
		if k.Linear != 0 {
			c[n] = pixel.Root(16 * light)
		}
	}
	return c
}

// busy reports whether there is fine detail at a pixel.
func busy(frame *scene.Picture, at image.Point) bool {
	near := func(dx, dy int) int32 { return luma(tap(frame, at.Add(image.Pt(dx, dy)))) }
	bend := func(dx, dy int) int32 { return abs(near(dx, dy) + near(-dx, -dy) - 2*near(0, 0)) }
	return max(bend(1, 0), bend(0, 1), bend(2, 0), bend(0, 2)) > 6
}

// climb walks from a pixel towards the subject until it is clearly denser, and
// returns that colour and the steps it took, or 0 steps if it never is.
func (s *study) climb(k *pixel.Keyer, frame *scene.Picture, at image.Point) (pixel.RGB, int) {
	plate := channelsAt(s.shot.Plate, at)
	density := func(p image.Point) int32 { return 256 - k.Share(channelsAt(frame, p), plate) }
	start, way := density(at), cross[0]
	for _, other := range cross[1:] {
		if density(at.Add(other.Mul(2))) > density(at.Add(way.Mul(2))) {
			way = other
		}
	}
	last := start
	for steps := 1; steps <= 60; steps++ {
		p := at.Add(way.Mul(steps))
		here := density(p)
		switch {
		case here > start+70:
			return channelsAt(frame, p), steps
		case here < start+int32(steps)-8: // level, like glass, whose frame is another colour
			return pixel.RGB{}, 0
		case steps > 3 && here > last+30: // likewise
			return pixel.RGB{}, 0
		}
		last = here
	}
	return pixel.RGB{}, 0
}
