package cpu

import (
	"image"
	"image/color"
	"sync"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A processor implements [prepare.Processor] on the kernels.
type processor struct {
	kernels *kernel.Set
	threads int
	scratch sync.Pool // of *[]color.NRGBA
	blocks  sync.Pool // of *kernel.Block
}

// weigh is a [prepare.Weigher].
func (p *processor) weigh(totals []int32, texels []color.NRGBA, weight int32) {
	b, _ := p.blocks.Get().(*kernel.Block)
	if b == nil {
		b = new(kernel.Block)
	}
	b.Width, b.Dst, b.Src, b.Weight = len(texels), kernel.RowsOf(totals, len(texels)), kernel.RowsOf(texels, 0), weight
	p.kernels.Weigh(b)
	p.blocks.Put(b)
}

// inBands calls do on bands of rows, on as many cores as the renderer may use.
func (p *processor) inBands(height, bandHeight int, do func(y0, y1 int)) {
	parallel.EachOn(p.threads, (height+bandHeight-1)/bandHeight, func(i int) { do(i*bandHeight, min((i+1)*bandHeight, height)) })
}

func (p *processor) FromYUV(v *scene.YUV) *scene.Picture {
	img, rgb := raster.New(v.Size)
	chroma := v.Format.ChromaSize(v.Size)
	across, down := v.Format.Axes()
	p.inBands(v.Size.Y, 64, func(y0, y1 int) {
		// Planes have no margins, so rows are copied to where there are some.
		stride := v.Size.X + kernel.Slack
		rows := make([]uint8, 5*stride)
		row := func(n int) kernel.Rows { return kernel.RowsOf(rows[n*stride+1:], stride) }
		b := &kernel.Block{Width: v.Size.X, Plane: row(4)}
		b.Decoder, b.Across, b.Cb, b.Cr = v.Format.Decoder(), across, row(0), row(2)
		for y := y0; y < y1; y++ {
			top, bottom, lower := down.Neighbours(y, chroma.Y)
			for n, from := range [...][]uint8{v.Cb[top*chroma.X:], v.Cb[bottom*chroma.X:], v.Cr[top*chroma.X:], v.Cr[bottom*chroma.X:]} {
				copyPadded(rows[n*stride:][:chroma.X+2], from[:chroma.X])
			}
			copy(rows[4*stride+1:], v.Y[y*v.Size.X:][:v.Size.X])
			b.Dst, b.Lower = kernel.RowsOf(rgb.Row(y), 0), lower
			p.kernels.FromYUV(b)
			v.CopyAlpha(rgb.Row(y), y)
		}
	})
	return scene.Adopt(img)
}

// copyPadded copies row to the middle of padded, and repeats its ends outwards.
func copyPadded[E any](padded, row []E) {
	margin := (len(padded) - len(row)) / 2
	copy(padded[margin:], row)
	for i := range margin {
		padded[i], padded[len(padded)-1-i] = row[0], row[len(row)-1]
	}
}

// A margined band holds rows y0 to y1 of some pass, and a margin all round in
// which the picture's edges repeat.
type margined struct {
	pixels     raster.Grid
	y0, margin int
}

// at returns the rows from the first pixel of row y.
func (m margined) at(y int) kernel.Rows { return rowsOf(m.pixels).From(m.margin, y-m.y0+m.margin) }

// fill makes each row by calling produce, which writes it without its margins.
func (m margined) fill(height int, produce func(row []color.NRGBA, y int)) {
	for n := range m.pixels.Size.Y {
		padded, y := m.pixels.Row(n), m.y0-m.margin+n
		if n > 0 && (y <= 0 || y >= height) {
			copy(padded, m.pixels.Row(n-1))
			continue
		}
		row := padded[m.margin : len(padded)-m.margin]
		produce(row, min(max(y, 0), height-1))
		copyPadded(padded, row)
	}
}

// margined returns a band on memory that must be put back in p.scratch.
func (p *processor) margined(width, y0, y1, margin int) (margined, *[]color.NRGBA) {
	size := image.Pt(width+2*margin, y1-y0+2*margin)
	memory, _ := p.scratch.Get().(*[]color.NRGBA)
	if memory == nil || len(*memory) < size.X*size.Y {
		memory = new(make([]color.NRGBA, size.X*size.Y))
	}
	return margined{raster.Grid{Pix: *memory, Stride: size.X, Size: size}, y0, margin}, memory
}

// copied returns a band of a picture with a margin.
func (p *processor) copied(picture *scene.Picture, y0, y1, margin int) (margined, *[]color.NRGBA) {
	m, memory := p.margined(picture.Size().X, y0, y1, margin)
	m.fill(picture.Size().Y, func(row []color.NRGBA, y int) { copy(row, picture.Row(y)) })
	return m, memory
}

// keyedBand is tall, because the rows round each band are measured twice.
const keyedBand = 272

func (p *processor) KeyScreen(picture *scene.Picture, s *prepare.Screen) *scene.Picture {
	size := picture.Size()
	img, keyed := raster.New(size)
	p.inBands(size.Y, keyedBand, func(y0, y1 int) {
		radius := max(s.Radius, 1)
		src, srcMemory := p.copied(picture, max(y0-radius, 0), min(y1+radius, size.Y), 2)
		defer p.scratch.Put(srcMemory)
		measured, memory := p.margined(size.X, y0, y1, radius)
		defer p.scratch.Put(memory)

		b := &kernel.Block{Width: size.X}
		b.Keyer, b.Reach, b.Ring = s.Keyer, &s.Reach, offsets(measured, s.Ring)
		for i, way := range pixel.Cross {
			b.Close[i] = measured.at(y0).Offset(way.X*s.Close, way.Y*s.Close)
		}
		measured.fill(size.Y, func(row []color.NRGBA, y int) {
			b.Dst, b.Src, b.Plate = kernel.RowsOf(row, 0), src.at(y), kernel.RowsOf(s.Plate.Row(y), 0)
			p.kernels.ScreenMeasure(b)
		})
		for y := y0; y < y1; y++ {
			b.Dst, b.Src, b.Plate, b.Measured = kernel.RowsOf(keyed.Row(y), 0), src.at(y), kernel.RowsOf(s.Plate.Row(y), 0), measured.at(y)
			p.kernels.ScreenCut(b)
		}
	})
	result := scene.Adopt(img)
	for step := range s.Shrink {
		result = p.shrink(result, prepare.ShrinkRing(step))
	}
	return result
}

func (p *processor) shrink(picture *scene.Picture, ring [8]image.Point) *scene.Picture {
	img, shrunk := raster.New(picture.Size())
	p.inBands(shrunk.Size.Y, 32, func(y0, y1 int) {
		src, memory := p.copied(picture, y0, y1, 1)
		defer p.scratch.Put(memory)
		b := &kernel.Block{Width: shrunk.Size.X}
		b.Ring = offsets(src, ring)
		for y := y0; y < y1; y++ {
			b.Dst, b.Src = kernel.RowsOf(shrunk.Row(y), 0), src.at(y)
			p.kernels.Shrink(b)
		}
	})
	return scene.Adopt(img)
}

func offsets(m margined, ring [8]image.Point) (bytes [8]int32) {
	for i, tap := range ring {
		bytes[i] = rowsOf(m.pixels).Offset(tap.X, tap.Y)
	}
	return bytes
}
