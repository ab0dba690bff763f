package scene

import (
	"errors"
	"image"
	"image/color"
	"sync"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
)

// YUV is a video frame as it is stored: in planes, with no gaps between rows.
type YUV struct {
	Size      image.Point
	Y, Cb, Cr []uint8
	A         []uint8 // a byte for each pixel, or nil if opaque
	Format    YUVFormat

	convert sync.Once
	rgb     raster.Grid
}

// A YUVFormat says what the numbers in a [YUV] mean. Its zero value is 8-bit
// BT.709 in limited range, with no subsampling.
type YUVFormat struct {
	Matrix    Matrix
	FullRange bool

	// Deep says that each sample of Y, Cb and Cr has 10 bits, in two bytes with
	// the low one first.
	Deep bool

	// Other primaries are converted to those of sRGB, and HDR is tone-mapped.
	Primaries Primaries
	Transfer  Transfer

	// HalfX and HalfY say that chroma has a sample for every two pixels. It
	// lies on the first of them or, if centred, between them.
	HalfX, HalfY       bool
	CentredX, CentredY bool
}

// A Matrix is a standard's weighting of red, green and blue in luma.
type Matrix uint8

// The matrices.
const (
	BT709 Matrix = iota
	BT601
	BT2020
)

// Weights returns the shares of red and blue in luma, in ten-thousandths.
func (m Matrix) Weights() (red, blue int) {
	switch m {
	case BT601:
		return 2990, 1140
	case BT2020:
		return 2627, 593
	default:
		return 2126, 722
	}
}

// SampleBytes returns the length of one sample of Y, Cb or Cr.
func (f YUVFormat) SampleBytes() int {
	if f.Deep {
		return 2
	}
	return 1
}

// ChromaSize returns the size of the Cb and Cr planes for a frame.
func (f YUVFormat) ChromaSize(frame image.Point) image.Point {
	x, y := f.axes()
	return image.Pt(x.Length(frame.X), y.Length(frame.Y))
}

func (f YUVFormat) axes() (x, y pixel.ChromaAxis) {
	return pixel.NewChromaAxis(f.HalfX, f.CentredX), pixel.NewChromaAxis(f.HalfY, f.CentredY)
}

// AdoptYUV makes a Picture of a frame, which must never change again.
// Each renderer converts it in its own fastest way.
func AdoptYUV(v *YUV) (*Picture, error) {
	if err := CheckSize(v.Size); err != nil {
		return nil, err
	}
	if v.Format.Primaries > PrimariesBT2020 || v.Format.Transfer > TransferPQ {
		return nil, errors.New("the frame's primaries or transfer function are unknown")
	}
	area, chroma, bytes := v.Size.X*v.Size.Y, v.Format.ChromaSize(v.Size), v.Format.SampleBytes()
	if len(v.Y) != area*bytes || len(v.Cb) != chroma.X*chroma.Y*bytes || len(v.Cr) != len(v.Cb) || v.A != nil && len(v.A) != area {
		return nil, errors.New("the planes' lengths do not match the frame's size and format")
	}
	return &Picture{pixels: raster.Grid{Size: v.Size}, bytes: 4 * area, yuv: v}, nil
}

// pixels converts the frame by the plain definition, the first time.
func (v *YUV) pixels() raster.Grid {
	v.convert.Do(func() {
		_, v.rgb = raster.New(v.Size)
		convert, chroma := v.converter(), v.Format.ChromaSize(v.Size)
		across, down := v.Format.axes()
		parallel.Rows(v.Size, func(y int) {
			top, bottom, fy := down.Neighbours(y, chroma.Y)
			top, bottom = top*chroma.X, bottom*chroma.X
			row := v.rgb.Row(y)
			for x := range row {
				left, right, fx := across.Neighbours(x, chroma.X)
				row[x] = convert(y*v.Size.X+x, chromaTaps{top + left, top + right, bottom + left, bottom + right}, fx, fy)
			}
			v.CopyAlpha(row, y)
		})
	})
	return v.rgb
}

// chromaTaps are the places in a plane of the four samples round a pixel.
type chromaTaps struct{ topLeft, topRight, bottomLeft, bottomRight int }

// converter returns the formula for the pixel whose luma is sample i.
func (v *YUV) converter() func(i int, at chromaTaps, fx, fy int32) color.NRGBA {
	red, blue := v.Format.Matrix.Weights()
	if !v.Format.ToneMapped() {
		decoder := pixel.NewYUVDecoder(red, blue, v.Format.FullRange, false)
		return func(i int, at chromaTaps, fx, fy int32) color.NRGBA {
			mix := func(p []uint8) int32 {
				return pixel.MixChroma(int32(p[at.topLeft]), int32(p[at.topRight]), int32(p[at.bottomLeft]), int32(p[at.bottomRight]), fx, fy, pixel.Neutral)
			}
			return decoder.RGB(int32(v.Y[i]), mix(v.Cb), mix(v.Cr))
		}
	}
	decoder := pixel.NewSignalDecoder(red, blue, v.Format.FullRange, v.Format.Deep)
	tones := pixel.ToneMapFor(int(v.Format.Transfer), int(v.Format.Primaries))
	sample := func(p []uint8, i int) int32 { return pixel.DeepSample(p, i, v.Format.Deep) }
	return func(i int, at chromaTaps, fx, fy int32) color.NRGBA {
		mix := func(p []uint8) int32 {
			return pixel.MixChroma(sample(p, at.topLeft), sample(p, at.topRight), sample(p, at.bottomLeft), sample(p, at.bottomRight), fx, fy, pixel.DeepNeutral)
		}
		return tones.Tables.Map(&tones.Gamut, decoder.Signal(sample(v.Y, i), mix(v.Cb), mix(v.Cr)))
	}
}

// CopyAlpha gives a converted row its alpha, if the frame has any.
func (v *YUV) CopyAlpha(row []color.NRGBA, y int) {
	if v.A != nil {
		for x, alpha := range v.A[y*v.Size.X:][:len(row)] {
			row[x].A = alpha
		}
	}
}
