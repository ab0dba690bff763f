package kernel

import (
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// ChromaSlack is the pixels that the widest vector of chroma is made from.
const ChromaSlack = 32

func toLuma(b *Block) {
	dst := raster.Row[uint8](b.Dst, 0, b.Width)
	for x, c := range b.row(b.Src, 0) {
		dst[x] = uint8(pixel.ToLuma(c, 0))
	}
}

func toChroma(b *Block) {
	cbs, crs := raster.Row[uint8](b.Dst, 0, b.Width), raster.Row[uint8](b.Plane, 0, b.Width)
	margined := Block{Width: 2*b.Width + 1}
	upper, lower := margined.row(b.Src.From(-1, 0), 0), margined.row(b.Src.From(-1, 0), 1)
	for x := range cbs {
		cb, cr := pixel.ToChroma(pixel.ChromaSum(upper, lower, 2*x+1, b.ChromaTap), 0)
		cbs[x], crs[x] = uint8(cb), uint8(cr)
	}
}
