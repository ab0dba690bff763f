package workload

import (
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

// clip is frame n of a video in which a ragged disc moves before a green screen.
func (s *Set) clip(n int) scene.Layer {
	v := &scene.YUV{Size: s.size, Format: scene.YUVFormat{HalfX: true, HalfY: true, CentredY: true}}
	chroma := v.Format.ChromaSize(s.size)
	v.Y = raster.Alloc[uint8](s.size.X * s.size.Y)
	v.Cb, v.Cr = raster.Alloc[uint8](chroma.X*chroma.Y), raster.Alloc[uint8](chroma.X*chroma.Y)
	centreX, radius := s.size.X/2+n*s.size.X/100, min(s.size.X, s.size.Y)*2/5
	parallel.Bands(s.size, func(y0, y1 int) {
		shape, tone := make([]uint8, s.size.X), make([]uint8, s.size.X)
		for y := y0; y < y1; y++ {
			s.shape(footage).row(shape, y)
			s.field(footage, 0, colourCell).row(tone, y)
			dice, dy := newDice(s.seed, grainStream, int(footage), n, y), y-s.size.Y/2
			for x := range s.size.X {
				// The edge is about four pixels wide.
				dx, reach := x-centreX, radius+(int(shape[x])-halfLevel)*radius/1024
				cover := min(max((reach*reach-dx*dx-dy*dy)*32/radius, 0), 256)
				mix := func(green, subject int) uint8 { return uint8(green + (subject-green)*cover>>8 + dice.below(3)) }
				v.Y[y*s.size.X+x] = mix(130, 60+int(tone[x])/2)
				if x%2 == 0 && y%2 == 0 {
					at := y/2*chroma.X + x/2
					v.Cb[at], v.Cr[at] = mix(90, 105+int(shape[x])/8), mix(60, 135+int(tone[x])/8)
				}
			}
		}
	})
	return scene.Layer{Picture: videoPicture(v)}
}

// videoPicture returns a picture of v's planes that no renderer has seen.
func videoPicture(v *scene.YUV) *scene.Picture {
	p, _ := scene.AdoptYUV(&scene.YUV{Size: v.Size, Y: v.Y, Cb: v.Cb, Cr: v.Cr, Format: v.Format}) // clip made planes that fit
	return p
}

// findScreen studies the clip once, and keys every frame with the result.
func findScreen(w *Workload) error {
	first, _ := w.frames[0].Layers[1].Picture.YUV()
	shot, err := screen.Find([]*scene.Picture{videoPicture(first)}, screen.Options{})
	if err != nil {
		return err
	}
	key := &scene.ScreenKey{Shot: shot}
	for _, f := range w.frames {
		f.Layers[1].Screen = key
	}
	return nil
}
