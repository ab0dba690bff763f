package kernel

import (
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

func toLuma(b *Block) {
	dst := raster.Row[uint8](b.Dst, 0, b.Width)
	for x, c := range b.row(b.Src, 0) {
		dst[x] = uint8(pixel.ToLuma(c, 0))
	}
}

func toChroma(b *Block) {
	dst, margined := raster.Row[uint8](b.Dst, 0, b.Width), Block{Width: b.Width + 2}
	upper, lower := margined.row(b.Src.From(-1, 0), 0), margined.row(b.Src.From(-1, 0), 1)
	for x := 0; x < b.Width; x += 2 {
		cb, cr := pixel.ToChroma(pixel.ChromaSum(upper, lower, x+1), 0)
		if dst[x] = uint8(cb); x+1 < b.Width {
			dst[x+1] = uint8(cr)
		}
	}
}
