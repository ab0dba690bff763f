package screen

import (
	"image"
	"image/color"
	"iter"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// mixedPixels yields a sample of the pixels that are part subject, part screen.
func (s *study) mixedPixels(k *pixel.Keyer) iter.Seq2[*scene.Picture, image.Point] {
	return func(yield func(*scene.Picture, image.Point) bool) {
		size := s.frames[0].Size()
		stride := size.X*size.Y*len(s.frames)/250_000 | 1
		for _, frame := range s.frames {
			for i := 0; i < size.X*size.Y; i += stride {
				at := image.Pt(i%size.X, i/size.X)
				unlike := k.Unlike(channelsAt(frame, at), channelsAt(s.shot.Plate, at))
				if unlike > 60 && unlike < 200 && !yield(frame, at) {
					return
				}
			}
		}
	}
}

// learnCamera finds out whether chroma was subsampled, and how edges were mixed.
func (s *study) learnCamera() {
	const fullSharpen = 28
	k := s.keyer()
	k.Sharpen = 16
	// Where chroma is whole, it already has the detail that sharpening would add.
	var has, expected int64
	for frame, at := range s.mixedPixels(k) {
		var near, far [4]color.NRGBA
		centre := prepare.Tap(frame, at)
		detail := chroma(centre)
		for n := range detail {
			detail[n] *= 4
		}
		for i, way := range pixel.Cross {
			near[i], far[i] = prepare.Tap(frame, at.Add(way)), prepare.Tap(frame, at.Add(way.Mul(2)))
			detail = minus(detail, chroma(near[i]))
		}
		added := minus(k.Sharpened(centre, &near, &far), pixel.Channels(centre))
		has, expected = has+int64(detail.Dot(added)), expected+4*int64(added.Dot(added))
	}
	subsampled := expected > 2000 && has*10 < expected*6
	if subsampled {
		s.shot.Sharpen = fullSharpen
	}
	s.shot.Linear = s.mixesLight(subsampled)
}

func chroma(c color.NRGBA) pixel.RGB {
	luma := int32(pixel.Grey(c))
	return minus(pixel.Channels(c), pixel.RGB{luma, luma, luma})
}

func minus(a, b pixel.RGB) pixel.RGB { return pixel.RGB{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// mixesLight tells a camera, which mixes light, from a program, which mostly
// mixes stored values. Under the right law, a mixed pixel unmixes to the same
// colour as a more solid one beside it.
func (s *study) mixesLight(subsampled bool) bool {
	stored, light := s.keyer(), s.keyer()
	light.Linear = 1
	var misfits [2]int64
	pairs := 0
	for frame, at := range s.mixedPixels(stored) {
		plate, c := channelsAt(s.shot.Plate, at), channelsAt(frame, at)
		denser, steps := s.climb(stored, frame, at)
		// Subsampling blurs stored values, which would pass for their mixing.
		if steps == 0 || subsampled && (steps < 6 || busy(frame, at)) {
			continue
		}
		pairs++
		for law, k := range [...]*pixel.Keyer{stored, light} {
			unmixed := func(c pixel.RGB) pixel.RGB {
				coverage, _ := k.Rough(k.Light(c), k.Light(plate))
				return k.Unmix(k.Light(c), k.Light(plate), coverage)
			}
			d := minus(unmixed(c), unmixed(denser))
			misfits[law] += int64(min(abs(d[0])+abs(d[1])+abs(d[2]), 60))
		}
	}
	if subsampled {
		return pairs < 200 || misfits[0]*2 > misfits[1] || misfits[0] > 12*int64(pairs)
	}
	return pairs < 20 || misfits[0]*10 > misfits[1]*11
}

// busy reports whether there is fine detail at a pixel.
func busy(frame *scene.Picture, at image.Point) bool {
	luma := func(dx, dy int) int32 { return int32(pixel.Grey(prepare.Tap(frame, at.Add(image.Pt(dx, dy))))) }
	bend := func(dx, dy int) int32 { return abs(luma(dx, dy) + luma(-dx, -dy) - 2*luma(0, 0)) }
	return max(bend(1, 0), bend(0, 1), bend(2, 0), bend(0, 2)) > 6
}

// climb walks from a pixel towards the subject until it is clearly denser, and
// returns that colour and the steps it took, or 0 steps if it never is.
func (s *study) climb(k *pixel.Keyer, frame *scene.Picture, at image.Point) (pixel.RGB, int) {
	plate := channelsAt(s.shot.Plate, at)
	unlike := func(p image.Point) int32 { return k.Unlike(channelsAt(frame, p), plate) }
	start, way := unlike(at), pixel.Cross[0]
	for _, other := range pixel.Cross[1:] {
		if unlike(at.Add(other.Mul(2))) > unlike(at.Add(way.Mul(2))) {
			way = other
		}
	}
	for steps := 1; steps <= 60; steps++ {
		switch p := at.Add(way.Mul(steps)); {
		case unlike(p) > start+70:
			return channelsAt(frame, p), steps
		case unlike(p) < start+int32(steps)-8: // level, like glass, whose frame is another colour
			return pixel.RGB{}, 0
		case steps > 3 && unlike(p) > unlike(p.Sub(way))+30: // likewise
			return pixel.RGB{}, 0
		}
	}
	return pixel.RGB{}, 0
}
