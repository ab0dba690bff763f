package screen

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/matte"
	"example.com/glview/scene"
)

// maxHaze limits what a veil across the whole picture can lose by being taken for grain.
const maxHaze = 24

// haze keys some strips of the frames, and returns the coverage that is usual
// for the densest speck in a patch of open screen, with some to spare.
func (s *study) haze() uint8 {
	const strips, side = 6, 24
	size := s.frames[0].Size()
	var densest [strips][]uint8
	parallel.Each(strips, func(n int) {
		frame, thumb, host := s.frames[n%len(s.frames)], s.bare[n%len(s.bare)], newHost()
		host.Threads = 1
		strip := image.Rect(0, 0, size.X, side).Add(image.Pt(0, n*size.Y/strips+size.Y/30)).Intersect(frame.Bounds())
		if strip.Empty() {
			return
		}
		keyed := host.Texels(matte.Key(host.Graph, host.Picture(frame), scene.ScreenKey{Shot: s.shot}), strip)
		open := thumb.open[(strip.Min.Y+strip.Dy()/2)*thumb.size.Y/size.Y*thumb.size.X:]
		for x := 0; x+side <= size.X; x += side {
			if open[(x+side/2)*thumb.size.X/size.X] {
				densest[n] = append(densest[n], highestAlpha(keyed.From(x, 0), image.Pt(side, strip.Dy())))
			}
		}
	})
	patches := make(tally, 256)
	for _, strip := range densest {
		for _, alpha := range strip {
			patches.add(int32(alpha), 1)
		}
	}
	return uint8(min(patches.quantile(850)*3/2, maxHaze))
}

func highestAlpha(pixels raster.Rows, size image.Point) (alpha uint8) {
	for y := range size.Y {
		for _, c := range raster.Row[color.NRGBA](pixels, y, size.X) {
			alpha = max(alpha, c.A)
		}
	}
	return alpha
}
