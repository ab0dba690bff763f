package videoenc

import (
	"bytes"
	"image"

	"example.com/glview/internal/base/raster"
)

// TakesNV12 reports whether the video at path, when written with args, can be
// given its frames by [Encoder.AddNV12], and whether those need an alpha plane.
func TakesNV12(path string, args Args, alpha bool) (takes, withAlpha bool) {
	f, ok := formatOf(path)
	if !ok {
		return false, false
	}
	c := f.coding(args)
	return c.layout == nv12 || c.layout == yuv420, alpha && c.holdsAlpha
}

// AddNV12 is Add for a frame that a GPU has converted, as prepare.NV12 has it.
func (e *Encoder) AddNV12(frame []byte) error {
	return e.add(func(dst []byte) bool { return e.packer.packNV12(dst, frame) })
}

// packNV12 reports whether the frame is opaque, as far as it tells.
func (p *packer) packNV12(dst, frame []byte) bool {
	half := p.half()
	stride, even, area := 2*half.X, 4*half.X*half.Y, p.size.X*p.size.Y
	luma, chroma := frame[:even], frame[even:][:even/2]
	copyPlane(dst, raster.RowsOf(luma, stride), p.size)
	if p.layout == nv12 {
		copy(dst[area:], chroma)
	} else {
		cb, cr := dst[area:], dst[area+even/4:]
		for i := range even / 4 {
			cb[i], cr[i] = chroma[2*i], chroma[2*i+1]
		}
	}
	if p.alpha {
		copyPlane(dst[len(dst)-area:], raster.RowsOf(frame[even+even/2:], stride), p.size)
	}
	return bytes.IndexByte(luma, 0) < 0
}

func copyPlane(dst []byte, src raster.Rows, size image.Point) {
	for y := range size.Y {
		copy(dst[y*size.X:], src.Bytes(y, size.X))
	}
}
