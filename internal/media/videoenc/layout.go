package videoenc

import (
	"encoding/binary"
	"image"
	"image/color"
	"sync/atomic"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
)

// A layout is how a frame lies on the pipe. YUV is limited-range BT.709, and
// halved chroma lies half way between two rows.
type layout int

const (
	yuv420 layout = iota // planes of 8 bits, the chroma halved
	yuv444               // planes of 10 bits
	rgba
)

// A packer converts pictures to one layout. Where size is larger than the
// picture, the last column and row are repeated.
type packer struct {
	prepare.Planes
	layout        layout
	picture, size image.Point
	kernels       kernel.Set
}

// fourCC returns the name by which ffmpeg knows the layout.
func (p *packer) fourCC() string {
	names := [...]string{yuv420: "I420", yuv444: "Y3\x00\x0a", rgba: "RGBA"}
	if p.Alpha {
		names[yuv420], names[yuv444] = "Y4\x0b\x08", "Y4\x00\x0a"
	}
	return names[p.layout]
}

func (p *packer) half() image.Point { return p.size.Add(image.Pt(1, 1)).Div(2) }

func (p *packer) frameBytes() int {
	area, alphas := p.size.X*p.size.Y, 0
	if p.Alpha {
		alphas = area
	}
	return [...]int{yuv420: area + 2*p.half().X*p.half().Y + alphas, yuv444: 2 * (3*area + alphas), rgba: 4 * area}[p.layout]
}

// pack converts a frame, and reports whether it is opaque.
func (p *packer) pack(dst []byte, f Frame) bool {
	var pixels raster.Grid
	if f.Pixels != nil {
		pixels = raster.View(f.Pixels)
	}
	rows, packRow := p.size, func(y int) bool { return p.packWhole(dst, pixels.Row(min(y, p.picture.Y-1)), y) }
	if p.layout == yuv420 {
		halver := p.newHalver(dst, pixels, f)
		rows, packRow = image.Pt(2*p.size.X, p.half().Y), halver.packPair
	}
	var transparent atomic.Bool
	parallel.Rows(rows, func(y int) {
		if !packRow(y) {
			transparent.Store(true)
		}
	})
	return !transparent.Load()
}

// packWhole converts a row to a layout that halves nothing, and reports whether it is opaque.
func (p *packer) packWhole(dst []byte, row []color.NRGBA, y int) bool {
	if p.layout == rgba {
		copy(dst[4*y*p.size.X:], raster.Bytes(row))
	} else {
		p.packDeep(dst, row, y)
	}
	return raster.Opaque(row)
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
		if p.Alpha {
			binary.LittleEndian.PutUint16(dst[at+3*plane:], uint16(c.A)<<extra|uint16(c.A)>>(8-extra))
		}
	}
}
