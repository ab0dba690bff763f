package screen

import (
	"image"
	"slices"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// The screen's flaws are measured well clear of the subject. The keyer forgives
// just that much, so a good screen loses no wisp to a bad one's settings.

// creasedFrom is the Shadow from which a screen is taken to be creased.
const creasedFrom = 340

// openScreen returns, for each frame, the cells that are surely screen.
func (s *study) openScreen() [][]bool {
	k := s.keyer()
	open := make([][]bool, len(s.thumbs))
	for n, t := range s.thumbs {
		against := func(i int) likeness { return compare(k, t.cells[i], s.plate.cells[i]) }
		inner := t.unblanked()
		for radius := 9; radius >= 1 && !slices.Contains(open[n], true); radius /= 3 {
			open[n] = throughout(t.size, radius, func(i int) bool {
				return t.ignored[i] || !t.in(i, inner) || against(i).tint < 60 && against(i).light > 50
			})
			for i := range open[n] {
				open[n][i] = open[n][i] && !t.ignored[i] && t.in(i, inner)
			}
		}
	}
	return open
}

// learnShadows measures the folds and shadows that the plate does not follow.
func (s *study) learnShadows(open [][]bool) {
	k, light := s.keyer(), make(tally, 257)
	for n, t := range s.thumbs {
		for i, isOpen := range open[n] {
			light.add(compare(k, t.cells[i], s.plate.cells[i]).light, count(isOpen))
		}
	}
	if light.total() > 0 {
		// Rare shadows go deeper than common ones, so allow for half as much again.
		darkest := 256 - (256-light.quantile(2))*3/2
		s.shot.Shadow = uint16(65536 / max(darkest, 65536/scene.MaxShadow))
	}
}

// learnNoise measures how far the bare screen strays, pixel by pixel.
func (s *study) learnNoise(open [][]bool) {
	k, brightness := s.keyer(), make(tally, 511)
	for _, c := range s.plate.cells {
		brightness.add(c.Dot(k.Spill), 1)
	}
	// Noise counts for more where the screen is dim, so that part is judged apart.
	all, dim, dimUpTo := make(tally, 256), make(tally, 256), min(brightness.quantile(100), brightness.quantile(500)*3/4)
	for n, frame := range s.frames {
		size, cells := frame.Size(), s.plate.size
		// An odd stride visits every column, and keeps the samples to some 20,000.
		for i, stride := 0, len(open[n])*len(open)/20_000|1; i < len(open[n]); i += stride {
			if open[n][i] {
				at := image.Pt((i%cells.X*2+1)*size.X/(2*cells.X), (i/cells.X*2+1)*size.Y/(2*cells.Y))
				unlike := s.blurredUnlike(k, frame, at)
				all.add(unlike, 1)
				dim.add(unlike, count(s.plate.cells[i].Dot(k.Spill) <= dimUpTo))
			}
		}
	}
	s.shot.Noise = uint8(min(max(all.quantile(995)*7/4, dim.quantile(995)*9/4, 6)+2, 110))
}

// blurredUnlike is what the keyer compares with its noise level.
func (s *study) blurredUnlike(k *pixel.Keyer, frame *scene.Picture, at image.Point) int32 {
	unlike := func(p image.Point) int32 { return k.Unlike(channelsAt(frame, p), channelsAt(s.shot.Plate, p)) }
	sum := 4 * unlike(at)
	for _, way := range pixel.Cross {
		sum += 3 * unlike(at.Add(way))
	}
	return sum / 16
}
