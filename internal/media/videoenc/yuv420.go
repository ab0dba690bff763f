package videoenc

import (
	"bytes"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/media/untouched"
)

// TakesPlanes reports whether the video at path, when written with args, is
// 8-bit 4:2:0, and if so which planes it has.
func TakesPlanes(path string, args Args, opts Options) (planes prepare.Planes, takes bool) {
	f, ok := formatOf(path)
	c := f.coding(args)
	return c.planes(opts), ok && c.layout == yuv420
}

// planes are a frame of 4:2:0, from some even pixel on.
type planes struct{ luma, cb, cr, alpha raster.Rows }

// planesIn returns planes that lie end to end.
func (p *packer) planesIn(frame []byte, size image.Point) planes {
	half := p.half()
	luma, chroma := size.X*size.Y, half.X*half.Y
	all := planes{luma: raster.RowsOf(frame, size.X), cb: raster.RowsOf(frame[luma:], half.X), cr: raster.RowsOf(frame[luma+chroma:], half.X)}
	if p.Alpha {
		all.alpha = raster.RowsOf(frame[luma+2*chroma:], size.X)
	}
	return all
}

func planesOf(v untouched.Video) planes {
	stride := v.Format.ChromaSize(v.Size).X
	return planes{luma: raster.RowsOf(v.Y, v.Size.X), cb: raster.RowsOf(v.Cb, stride), cr: raster.RowsOf(v.Cr, stride)}
}

func (p planes) from(at image.Point) planes {
	p.luma, p.cb, p.cr = p.luma.From(at.X, at.Y), p.cb.From(at.X/2, at.Y/2), p.cr.From(at.X/2, at.Y/2)
	if p.alpha.Exist() {
		p.alpha = p.alpha.From(at.X, at.Y)
	}
	return p
}

// copyPair copies one or two rows of pixels. With no alpha plane, src is opaque.
func (p planes) copyPair(src planes, size image.Point) {
	copy(p.cb.Bytes(0, (size.X+1)/2), src.cb.Bytes(0, (size.X+1)/2))
	copy(p.cr.Bytes(0, (size.X+1)/2), src.cr.Bytes(0, (size.X+1)/2))
	for y := range size.Y {
		copy(p.luma.Bytes(y, size.X), src.luma.Bytes(y, size.X))
		if src.alpha.Exist() {
			copy(p.alpha.Bytes(y, size.X), src.alpha.Bytes(y, size.X))
		} else if p.alpha.Exist() {
			alphas := p.alpha.Bytes(y, size.X)
			for x := range alphas {
				alphas[x] = 255
			}
		}
	}
}

// A halver writes one frame as 4:2:0.
type halver struct {
	*packer
	dst       planes
	pixels    raster.Grid
	converted planes // in place of pixels
	untouched *untouched.Map
	whole     []untouched.Run // a row that is all drawn
}

func (p *packer) newHalver(dst []byte, pixels raster.Grid, f Frame) *halver {
	h := &halver{packer: p, dst: p.planesIn(dst, p.size), pixels: pixels, untouched: f.Untouched}
	h.whole = []untouched.Run{{End: p.picture.X, Video: untouched.Drawn}}
	if f.Planes != nil {
		h.converted = p.planesIn(f.Planes, p.half().Mul(2))
	}
	return h
}

// packPair writes rows 2*pair and the next, and reports whether both are opaque.
func (h *halver) packPair(pair int) bool {
	runs, opaque := h.whole, true
	if h.untouched != nil {
		runs = h.untouched.Pairs[pair]
	}
	for _, run := range runs {
		area := image.Rect(run.Start, 2*pair, run.End, min(2*pair+2, h.size.Y))
		if run.End == h.picture.X {
			area.Max.X = h.size.X
		}
		switch {
		case run.Video != untouched.Drawn:
			v := h.untouched.Videos[run.Video]
			h.dst.from(area.Min).copyPair(planesOf(v).from(area.Min.Sub(v.Corner)), area.Size())
		case h.converted.luma.Exist():
			opaque = h.copyConverted(area) && opaque
		default:
			opaque = h.convert(area) && opaque
		}
	}
	return opaque
}

func (h *halver) copyConverted(area image.Rectangle) (opaque bool) {
	src := h.converted.from(area.Min)
	h.dst.from(area.Min).copyPair(src, area.Size())
	return bytes.IndexByte(src.luma.Bytes(0, area.Dx()), 0) < 0 && bytes.IndexByte(src.luma.Bytes(1, area.Dx()), 0) < 0
}

func (h *halver) convert(area image.Rectangle) (opaque bool) {
	dst, end := h.dst.from(area.Min), min(area.Max.X, h.picture.X)
	rows := [...][]color.NRGBA{h.pixels.Row(area.Min.Y), h.pixels.Row(min(area.Min.Y+1, h.picture.Y-1))}
	for y := range area.Dy() {
		row, luma := rows[y][area.Min.X:end], dst.luma.Bytes(y, area.Dx())
		h.kernels.ToLuma(&kernel.Block{Width: len(row), Dst: raster.RowsOf(luma, 0), Src: raster.RowsOf(row, 0)})
		luma[len(luma)-1] = luma[len(row)-1]
		if h.Alpha {
			alphas := dst.alpha.Bytes(y, area.Dx())
			for x := range alphas {
				alphas[x] = row[min(x, len(row)-1)].A
			}
		}
	}
	before := max(area.Min.X-1, 0) // which the first chroma sample may take in
	opaque = raster.Opaque(rows[0][before:end]) && raster.Opaque(rows[1][before:end])
	h.convertChroma(rows[0], rows[1], area, opaque)
	return opaque
}

// convertChroma leaves the kernel the samples that have its margins, and whose pixels count alike.
func (h *halver) convertChroma(upper, lower []color.NRGBA, area image.Rectangle, opaque bool) {
	dst, first, end := h.dst.from(image.Pt(0, area.Min.Y)), area.Min.X/2, (area.Max.X+1)/2
	cb, cr := dst.cb.Bytes(0, end), dst.cr.Bytes(0, end)
	below := len(h.pixels.Pix) - (area.Min.Y+1)*h.pixels.Stride // the pixels from the lower row on
	from, to := max(first, 1), min(end, h.picture.X/2, (below-kernel.ChromaSlack)/2)
	if from < to {
		h.kernels.ToChroma(&kernel.Block{
			Width: to - from, ChromaTap: pixel.ChromaTap(h.Centred),
			Dst: dst.cb.From(from, 0), Plane: dst.cr.From(from, 0), Src: h.pixels.Rows().From(2*from, area.Min.Y),
		})
	} else {
		from, to = end, end
	}
	for x := from; x < to && !opaque; x++ {
		switch alpha, even := evenAlpha(upper[2*x-1:][:3], lower[2*x-1:][:3]); {
		case !even:
			cb[x], cr[x] = h.chromaAt(upper, lower, 2*x)
		case alpha == 0:
			cb[x], cr[x] = pixel.Neutral, pixel.Neutral
		}
	}
	for _, rest := range [...][2]int{{first, from}, {to, end}} {
		for x := rest[0]; x < rest[1]; x++ {
			cb[x], cr[x] = h.chromaAt(upper, lower, 2*x)
		}
	}
}

// evenAlpha returns the alpha of three columns, and whether they all have it.
func evenAlpha(upper, lower []color.NRGBA) (alpha uint8, even bool) {
	alpha = upper[0].A
	return alpha, (alpha^upper[1].A)|(alpha^upper[2].A)|(alpha^lower[0].A)|(alpha^lower[1].A)|(alpha^lower[2].A) == 0
}

func (p *packer) chromaAt(upper, lower []color.NRGBA, x int) (cb, cr uint8) {
	blue, red := pixel.ToChroma(pixel.ChromaSum(upper, lower, x, pixel.ChromaTap(p.Centred)), 0)
	return uint8(blue), uint8(red)
}
