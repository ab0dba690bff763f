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

// YUV is a video frame as it is stored: 8-bit planes, with no gaps between rows.
type YUV struct {
	Size      image.Point
	Y, Cb, Cr []uint8
	A         []uint8 // nil if opaque
	Format    YUVFormat

	convert sync.Once
	rgb     raster.Grid
}

// A YUVFormat says what the numbers in a [YUV] mean. Its zero value is BT.709
// in limited range, with no subsampling.
type YUVFormat struct {
	Matrix    Matrix
	FullRange bool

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

// ChromaSize returns the size of the Cb and Cr planes for a frame.
func (f YUVFormat) ChromaSize(frame image.Point) image.Point {
	x, y := f.Axes()
	return image.Pt(x.Length(frame.X), y.Length(frame.Y))
}

// Axes returns where chroma lies along each axis, for renderers.
func (f YUVFormat) Axes() (x, y pixel.ChromaAxis) {
	return pixel.NewChromaAxis(f.HalfX, f.CentredX), pixel.NewChromaAxis(f.HalfY, f.CentredY)
}

// Decoder returns the format's coefficients, for renderers.
func (f YUVFormat) Decoder() pixel.YUVDecoder {
	red, blue := f.Matrix.Weights()
	return pixel.NewYUVDecoder(red, blue, f.FullRange)
}

// AdoptYUV makes a Picture of a frame, which must never change again.
// Each renderer converts it in its own fastest way.
func AdoptYUV(v *YUV) (*Picture, error) {
	if err := CheckSize(v.Size); err != nil {
		return nil, err
	}
	area, chroma := v.Size.X*v.Size.Y, v.Format.ChromaSize(v.Size)
	if len(v.Y) != area || len(v.Cb) != chroma.X*chroma.Y || len(v.Cr) != len(v.Cb) || v.A != nil && len(v.A) != area {
		return nil, errors.New("the planes' lengths do not match the frame's size and format")
	}
	return &Picture{pixels: raster.Grid{Size: v.Size}, bytes: 4 * area, yuv: v}, nil
}

// pixels converts the frame by the plain definition, the first time.
func (v *YUV) pixels() raster.Grid {
	v.convert.Do(func() {
		_, v.rgb = raster.New(v.Size)
		decoder, chroma := v.Format.Decoder(), v.Format.ChromaSize(v.Size)
		across, down := v.Format.Axes()
		parallel.Rows(v.Size, func(y int) {
			top, bottom, fy := down.Neighbours(y, chroma.Y)
			top, bottom = top*chroma.X, bottom*chroma.X
			row := v.rgb.Row(y)
			for x := range row {
				left, right, fx := across.Neighbours(x, chroma.X)
				mix := func(p []uint8) int32 {
					return pixel.MixChroma(p[top+left], p[top+right], p[bottom+left], p[bottom+right], fx, fy)
				}
				row[x] = decoder.RGB(v.Y[y*v.Size.X+x], mix(v.Cb), mix(v.Cr))
			}
			v.CopyAlpha(row, y)
		})
	})
	return v.rgb
}

// CopyAlpha gives a converted row its alpha, if the frame has any.
func (v *YUV) CopyAlpha(row []color.NRGBA, y int) {
	if v.A != nil {
		for x, alpha := range v.A[y*v.Size.X:][:len(row)] {
			row[x].A = alpha
		}
	}
}
