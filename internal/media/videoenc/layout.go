package videoenc

import (
	"encoding/binary"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
)

// A layout is how a frame lies on the pipe. YUV is limited-range BT.709, and
// halved chroma lies on even columns, half way between two rows.
type layout int

const (
	nv12   layout = iota // luma, then halved Cb and Cr in turn, which x264 takes as it is
	yuv420               // planes of 8 bits, the chroma halved
	yuv444               // planes of 10 bits
	rgba
)

// A packer converts pictures to one layout. Where size is larger than the
// picture, the last column and row are repeated.
type packer struct {
	layout  layout
	alpha   bool // whether a planar layout has a plane for it
	size    image.Point
	kernels kernel.Set
}

// fourCC returns the name by which ffmpeg knows the layout.
func (p *packer) fourCC() string {
	names := [...]string{nv12: "NV12", yuv420: "I420", yuv444: "Y3\x00\x0a", rgba: "RGBA"}
	if p.alpha {
		names[yuv420], names[yuv444] = "Y4\x0b\x08", "Y4\x00\x0a"
	}
	return names[p.layout]
}

func (p *packer) half() image.Point { return p.size.Add(image.Pt(1, 1)).Div(2) }

func (p *packer) frameBytes() int {
	area, alphas := p.size.X*p.size.Y, 0
	if p.alpha {
		alphas = area
	}
	halved := area + 2*p.half().X*p.half().Y + alphas
	return [...]int{nv12: halved, yuv420: halved, yuv444: 2 * (3*area + alphas), rgba: 4 * area}[p.layout]
}

// packPair converts rows 2*pair and the next, and reports whether both are opaque.
func (p *packer) packPair(dst []byte, src raster.Grid, pair int) bool {
	upper, lower := src.Row(2*pair), src.Row(min(2*pair+1, src.Size.Y-1))
	for i, row := range [][]color.NRGBA{upper, lower}[:min(2, p.size.Y-2*pair)] {
		switch y := 2*pair + i; p.layout {
		case nv12, yuv420:
			p.packLuma(dst, row, y)
		case yuv444:
			p.packDeep(dst, row, y)
		case rgba:
			copy(dst[4*y*p.size.X:], raster.Bytes(row))
		}
	}
	switch chroma := dst[p.size.X*p.size.Y:]; p.layout {
	case nv12:
		stride := src.Stride * min(1, src.Size.Y-1-2*pair)
		p.packInterleaved(chroma[2*pair*p.half().X:], upper, lower, stride)
	case yuv420:
		cb, cr := chroma[pair*p.half().X:], chroma[(p.half().Y+pair)*p.half().X:]
		for x := range p.half().X {
			cb[x], cr[x] = chromaAt(upper, lower, 2*x)
		}
	}
	return raster.Opaque(upper) && raster.Opaque(lower)
}

func chromaAt(upper, lower []color.NRGBA, x int) (cb, cr uint8) {
	blue, red := pixel.ToChroma(pixel.ChromaSum(upper, lower, x), 0)
	return uint8(blue), uint8(red)
}

func (p *packer) packLuma(dst []byte, row []color.NRGBA, y int) {
	luma := dst[y*p.size.X:][:p.size.X]
	p.kernels.ToLuma(&kernel.Block{Width: len(row), Dst: raster.RowsOf(luma, 0), Src: raster.RowsOf(row, 0)})
	luma[len(luma)-1] = luma[len(row)-1]
	if p.alpha {
		alpha := dst[len(dst)-(p.size.Y-y)*p.size.X:][:p.size.X]
		for x := range alpha {
			alpha[x] = row[min(x, len(row)-1)].A
		}
	}
}

// packInterleaved leaves the kernel the samples that have a margin.
func (p *packer) packInterleaved(dst []byte, upper, lower []color.NRGBA, stride int) {
	last := 2 * (p.half().X - 1)
	if last > 2 {
		p.kernels.ToChroma(&kernel.Block{Width: last - 2, Dst: raster.RowsOf(dst[2:], 0), Src: raster.RowsOf(upper[2:], stride)})
	}
	dst[0], dst[1] = chromaAt(upper, lower, 0)
	dst[last], dst[last+1] = chromaAt(upper, lower, last)
}

func (p *packer) packDeep(dst []byte, row []color.NRGBA, y int) {
	const extra, bits = 2, pixel.ChromaBits
	plane := 2 * p.size.X * p.size.Y
	for x := range p.size.X {
		c, at := row[min(x, len(row)-1)], 2*(y*p.size.X+x)
		cb, cr := pixel.ToChroma(pixel.RGB{int32(c.R) << bits, int32(c.G) << bits, int32(c.B) << bits}, extra)
		binary.LittleEndian.PutUint16(dst[at:], uint16(pixel.ToLuma(c, extra)))
		binary.LittleEndian.PutUint16(dst[at+plane:], uint16(cb))
		binary.LittleEndian.PutUint16(dst[at+2*plane:], uint16(cr))
		if p.alpha {
			binary.LittleEndian.PutUint16(dst[at+3*plane:], uint16(c.A)<<extra|uint16(c.A)>>(8-extra))
		}
	}
}
