package fastjpeg

import (
	"bytes"
	"image/color"
	"math"
	"sync"

	"example.com/glview/imagefile/internal/jpegkernel"
	"example.com/glview/internal/base/raster"
)

// A converter makes a row of pixels from a row of each channel.
type converter func(dst []color.NRGBA, channels [][]byte)

func converterOf(channels int, lumaAndChroma bool) converter {
	switch {
	case channels == 1:
		return fromGrey
	case channels == 3 && lumaAndChroma:
		return fromLumaAndChroma
	case channels == 3:
		return interleave
	case lumaAndChroma:
		return inksFromLumaAndChroma
	}
	return fromInvertedInks
}

// noChroma is as long as any row.
var noChroma = sync.OnceValue(func() []byte { return bytes.Repeat([]byte{128}, math.MaxUint16) })

func fromGrey(dst []color.NRGBA, channels [][]byte) {
	jpegkernel.Fastest.ToRGB(dst, channels[0], noChroma(), noChroma())
}

func fromLumaAndChroma(dst []color.NRGBA, channels [][]byte) {
	jpegkernel.Fastest.ToRGB(dst, channels[0], channels[1], channels[2])
}

// interleave leaves 255 in place of the channels that are missing.
func interleave(dst []color.NRGBA, channels [][]byte) {
	raster.Fill(dst, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	pix := raster.Bytes(dst)
	for i, samples := range channels {
		for x, v := range samples[:len(dst)] {
			pix[4*x+i] = v
		}
	}
}

// Adobe stores inks inverted, but makes luma and chroma from the inks themselves.

func fromInvertedInks(dst []color.NRGBA, channels [][]byte) {
	for x := range dst {
		dst[x] = color.NRGBA{R: ^channels[0][x], G: ^channels[1][x], B: ^channels[2][x], A: ^channels[3][x]}
	}
}

func inksFromLumaAndChroma(dst []color.NRGBA, channels [][]byte) {
	fromLumaAndChroma(dst, channels)
	for x := range dst {
		dst[x].A = ^channels[3][x]
	}
}
