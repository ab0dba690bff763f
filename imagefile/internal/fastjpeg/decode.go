package fastjpeg

import (
	"errors"
	"image"
	"image/color"
	"iter"
	"runtime"

	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// A Picture is a file that is known to be whole, so that reading its rows cannot
// fail. Any goroutine may do that.
type Picture struct {
	Finish func(row []color.NRGBA, y int) // unless nil, changes each row as it is read

	frame    Frame
	divisors []jpegkernel.Block // for each channel
	source   interface{ from(unit int) blockReader }
	convert  converter
	halvings int
}

// A blockReader returns the blocks of the next so many units, in spare if it needs room.
type blockReader func(units int, spare []jpegkernel.Block) []jpegkernel.Block

// MaxHalvings is the most times that a picture's size can be halved as it is read.
const MaxHalvings = 3

// Options adjust how a file is read.
type Options struct {
	Halvings int
	Stored   bool // give each channel as it is, in place of red, green, blue and alpha in turn
}

// Open checks a file. The caller must have checked that its size is one it can afford.
func Open(data []byte, opts Options) (*Picture, error) {
	frame, err := ParseFrame(data)
	switch {
	case err != nil:
		return nil, err
	case frame.Size.X == 0 || frame.Size.Y == 0:
		return nil, errors.New("it has no pixels")
	case len(frame.Channels) == 2 && !opts.Stored:
		return nil, errors.New("it has two channels")
	}
	p := &Picture{frame: frame, convert: interleave, halvings: opts.Halvings}
	if !opts.Stored {
		p.convert = converterOf(len(frame.Channels), frame.hasLumaAndChroma(data))
	}
	parsed, err := parse(data, &p.frame)
	if err != nil {
		return nil, err
	}
	if p.divisors, err = parsed.divisorBlocks(); err != nil {
		return nil, err
	}
	if first := &parsed.scans[0]; frame.isSequential(first) {
		p.source, err = newSequential(&p.frame, first)
	} else {
		p.source, err = newStore(&p.frame, parsed.scans)
	}
	return p, err
}

// Halved returns the size of a picture that is halved so many times, rounded up.
func Halved(size image.Point, times int) image.Point {
	return covering(size, image.Pt(1<<times, 1<<times))
}

// Size returns the size that the picture is read at.
func (p *Picture) Size() image.Point { return Halved(p.frame.Size, p.halvings) }

// HasInks reports whether its pixels are cyan, magenta, yellow and black.
func (p *Picture) HasInks() bool { return len(p.frame.Channels) == 4 }

// Decode returns the whole picture.
func (p *Picture) Decode() *image.NRGBA {
	img, dst := raster.New(p.Size())
	p.EachRun(func(y0, y1 int) {
		r := p.newReader(y0)
		defer r.close()
		for y := y0; y < y1; y++ {
			r.read(dst.Row(y), y)
		}
	})
	return img
}

// EachRun calls do on all cores, for runs of the picture's rows [y0, y1).
func (p *Picture) EachRun(do func(y0, y1 int)) {
	EachRun(image.Rectangle{Max: p.frame.Size}, func(y0, y1 int) { do(y0>>p.halvings, (y1-1)>>p.halvings+1) })
}

// EachRun calls do on all cores, for runs of an area's rows that are worth a reader each.
func EachRun(area image.Rectangle, do func(y0, y1 int)) {
	height := runHeight(area.Size(), BandHeight)
	parallel.Each((area.Dy()+height-1)/height, func(i int) {
		top := area.Min.Y + i*height
		do(top, min(top+height, area.Max.Y))
	})
}

// runHeight returns a multiple of step. Runs are long, because each also decodes
// a row of units beyond either end, but there are several for each core.
func runHeight(size image.Point, step int) int {
	const leastPixels, runsPerCore = 1 << 20, 6
	cores := runtime.GOMAXPROCS(0)
	runs := min(size.X*size.Y/leastPixels/cores+1, runsPerCore) * cores
	return (max(size.Y/runs, 128)/step + 1) * step
}

// BandHeight is the rows in each of [Picture.Bands], but for the last.
const BandHeight = jpegkernel.UnitSide

// Bands yields the rows [y0, y1) a few at a time, in memory that it uses again.
func (p *Picture) Bands(y0, y1 int) iter.Seq[*image.NRGBA] {
	return func(yield func(*image.NRGBA) bool) {
		r := p.newReader(y0)
		defer r.close()
		width := p.Size().X
		pix := r.buffer(4 * width * BandHeight)
		for top := y0; top < y1; top += BandHeight {
			band := &image.NRGBA{Pix: pix, Stride: 4 * width, Rect: image.Rect(0, top, width, min(top+BandHeight, y1))}
			rows := raster.View(band)
			for y := range rows.Size.Y {
				r.read(rows.Row(y), top+y)
			}
			if !yield(band) {
				return
			}
		}
	}
}
