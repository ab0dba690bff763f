package fastjpeg

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/jpeg"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
)

// Channels returns a file's channels as they are stored, each at the picture's
// size. The caller must have checked that its size is one it can afford.
func Channels(data []byte) ([]*image.Gray, error) {
	f, planes, err := decodePlanes(data)
	if err != nil {
		return nil, err
	}
	f.enlargeAll(planes)
	return planes, nil
}

func decodePlanes(data []byte) (Frame, []*image.Gray, error) {
	f, err := ParseFrame(data)
	if err != nil {
		return f, nil, err
	}
	files, err := split(data, f)
	if err != nil {
		return f, nil, err
	}
	planes, errs := make([]*image.Gray, len(files)), make([]error, len(files))
	parallel.Each(len(files), func(i int) {
		var img image.Image
		img, errs[i] = jpeg.Decode(bytes.NewReader(files[i]))
		planes[i], _ = img.(*image.Gray)
	})
	return f, planes, cmp.Or(errs...)
}

// decodeIrregular reads what browsers show and image/jpeg refuses.
func decodeIrregular(data []byte) (image.Image, error) {
	f, planes, err := decodePlanes(data)
	switch {
	case err != nil:
		return nil, err
	case len(planes) == 1:
		return planes[0], nil
	case len(planes) == 2:
		return nil, errors.New("it has two channels")
	}
	lumaChroma := f.hasLumaAndChroma(data)
	if ratio, usual := f.ratio(); usual && lumaChroma {
		return toRGB(planes, ratio), nil
	}
	f.enlargeAll(planes)
	var img *image.NRGBA
	if lumaChroma {
		img = toRGB(planes, image.YCbCrSubsampleRatio444)
	} else {
		img, _ = raster.New(f.Size)
		for i := range 3 {
			setChannel(img, i, planes[i], 0)
		}
		setChannel(img, 3, planes[0], 0xff)
	}
	if len(planes) == 3 {
		return img, nil
	}
	// Adobe stores inks inverted, and makes luma and chroma from the inks themselves.
	setChannel(img, 3, planes[3], 0)
	for i := range img.Pix {
		if i%4 == 3 || !lumaChroma {
			img.Pix[i] ^= 0xff
		}
	}
	return (*image.CMYK)(img), nil
}

// setChannel copies a plane into one channel of img, with some bits always set.
func setChannel(img *image.NRGBA, channel int, plane *image.Gray, set byte) {
	size := img.Rect.Size()
	parallel.Rows(size, func(y int) {
		for x, v := range plane.Pix[y*plane.Stride:][:size.X] {
			img.Pix[y*img.Stride+4*x+channel] = v | set
		}
	})
}

func toRGB(planes []*image.Gray, ratio image.YCbCrSubsampleRatio) *image.NRGBA {
	y, cb, cr := planes[0], planes[1], planes[2]
	return stack{{Y: y.Pix, Cb: cb.Pix, Cr: cr.Pix, YStride: y.Stride, CStride: cb.Stride, SubsampleRatio: ratio, Rect: y.Rect}}.toRGB()
}

// hasLumaAndChroma reports whether the first three channels are Y, Cb and Cr.
func (f Frame) hasLumaAndChroma(data []byte) bool {
	const jfif, adobe, transformAt = 0xe0, 0xee, 11
	c := f.Channels
	transformed := len(c) == 3 && string([]byte{c[0].id, c[1].id, c[2].id}) != "RGB"
	for s := range Segments(data) {
		if s.Marker == jfif && bytes.HasPrefix(s.Body, []byte("JFIF\x00")) && len(c) == 3 {
			return true
		}
		if s.Marker == adobe && bytes.HasPrefix(s.Body, []byte("Adobe")) && len(s.Body) > transformAt {
			transformed = s.Body[transformAt] != 0
		}
	}
	return transformed
}

// ratio names the sampling of a file with whole luma, and chroma that is halved.
func (f Frame) ratio() (_ image.YCbCrSubsampleRatio, ok bool) {
	c := f.Channels
	for ratio, step := range map[image.YCbCrSubsampleRatio]image.Point{
		image.YCbCrSubsampleRatio420: {2, 2}, image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio440: {1, 2},
	} {
		if len(c) == 3 && c[0].blocks == f.unit && c[1].blocks == c[2].blocks && f.unit == image.Pt(c[1].blocks.X*step.X, c[1].blocks.Y*step.Y) {
			return ratio, true
		}
	}
	return 0, false
}

// enlargeAll brings planes to the picture's size, and to one stride. As in
// libjpeg, halved samples are smoothed and coarser ones repeated.
func (f Frame) enlargeAll(planes []*image.Gray) {
	for i, src := range planes {
		blocks, stored := f.Channels[i].blocks, src.Rect.Size()
		smooth := f.unit.X <= 2*blocks.X && f.unit.Y <= 2*blocks.Y
		sources := func(at, part, whole, length int) (near, far int) {
			near = at * part / whole
			if smooth && whole == 2*part {
				return near, min(max(near-1+at&1*2, 0), length-1)
			}
			return near, near
		}
		dst := image.NewGray(image.Rectangle{Max: f.Size})
		parallel.Rows(f.Size, func(y int) {
			y0, y1 := sources(y, blocks.Y, f.unit.Y, stored.Y)
			near, far, row := src.Pix[y0*src.Stride:], src.Pix[y1*src.Stride:], dst.Pix[y*dst.Stride:][:f.Size.X]
			if blocks == f.unit {
				copy(row, near)
				return
			}
			for x := range row {
				x0, x1 := sources(x, blocks.X, f.unit.X, stored.X)
				row[x] = uint8((9*int(near[x0]) + 3*(int(near[x1])+int(far[x0])) + int(far[x1]) + 8 - x&1) >> 4)
			}
		})
		planes[i] = dst
	}
}
