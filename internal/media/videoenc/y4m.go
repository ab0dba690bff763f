package videoenc

import (
	"fmt"
	"image"
	"math"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/media/sound"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
)

// y4m is the [framing] of YUV4MPEG2.
type y4m struct{}

func (y4m) header(p *packer, timing Timing, _ []*sound.Track) []byte {
	frames, seconds := timing.meanRate()
	if frames == 0 {
		seconds = 1e6
		frames = math.Round(seconds * float64(timing.Frames) / timing.Start(timing.Frames))
	}
	chroma := "420mpeg2"
	if p.Centred {
		chroma = "420jpeg"
	}
	return fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F%.0f:%.0f Ip A1:1 C%s XCOLORRANGE=LIMITED\n", p.size.X, p.size.Y, frames, seconds, chroma)
}

// frame gives the pixels the matrix that a reader will guess, as the format cannot name one.
func (y4m) frame(p *packer, next packet) []byte {
	if video.UsualMatrix(p.size) == scene.BT601 {
		toBT601(p.planesIn(next.pixels, p.size), p.size)
	}
	return []byte("FRAME\n")
}

// toBT601 converts limited-range BT.709 in place. The factors are in 65,536ths.
func toBT601(p planes, size image.Point) {
	half := size.Add(image.Pt(1, 1)).Div(2)
	parallel.Rows(half, func(pair int) {
		cb, cr := p.cb.Bytes(pair, half.X), p.cr.Bytes(pair, half.X)
		shift := func(level uint8, x int, byBlue, byRed int32) uint8 {
			change := byBlue*(int32(cb[x])-pixel.Neutral) + byRed*(int32(cr[x])-pixel.Neutral)
			return uint8(min(max(int32(level)+(change+1<<15)>>16, 0), 255))
		}
		for y := 2 * pair; y < min(2*pair+2, size.Y); y++ {
			luma := p.luma.Bytes(y, size.X)
			for x, level := range luma {
				luma[x] = shift(level, x/2, 6508, 12563)
			}
		}
		for x := range cb {
			cb[x], cr[x] = shift(pixel.Neutral, x, 64871, -7252), shift(pixel.Neutral, x, -4748, 64448)
		}
	})
}
