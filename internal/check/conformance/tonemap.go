package conformance

import (
	"image"

	"example.com/glview/scene"
)

// ToneMapped draws video frames in every transfer function, set of primaries and depth.
func ToneMapped() Case {
	return sequence("video/tone-mapped", func(yield func(*scene.Frame) bool) {
		d := newDice(11)
		for transfer := range scene.TransferPQ + 1 {
			for primaries := range scene.PrimariesBT2020 + 1 {
				for _, deep := range []bool{true, false} {
					f := scene.YUVFormat{
						Transfer: transfer, Primaries: primaries, Deep: deep, Matrix: scene.Matrix(d.IntN(3)), FullRange: d.oneIn(2),
						HalfX: !d.oneIn(4), HalfY: d.oneIn(2), CentredX: d.oneIn(2), CentredY: d.oneIn(2),
					}
					size := image.Pt(d.between(60, 120), d.between(40, 80))
					picture := d.toneMapped(size, f).Crop(image.Rectangle{Min: image.Pt(d.IntN(2), d.IntN(2)), Max: size})
					inset := d.resizedVideo(picture)
					inset.Size = inset.Size.Add(image.Pt(1, 1)).Div(2)
					if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{{Picture: picture}, inset}}) {
						return
					}
				}
			}
		}
	})
}

// toneMapped makes a frame of any bytes. The top half of it is nearly grey, as
// most samples taken by chance lie outside every gamut.
func (d *dice) toneMapped(size image.Point, f scene.YUVFormat) *scene.Picture {
	plane := func(size image.Point, bytes int, chroma bool) (samples []uint8) {
		for i := range size.X * size.Y {
			sample := d.IntN(1 << 16) // with rubbish above its ten bits
			if chroma && i < size.X*size.Y/2 {
				sample = d.between(512-60, 512+60)
			}
			if bytes == 1 {
				samples = append(samples, uint8(sample>>2))
			} else {
				samples = append(samples, uint8(sample), uint8(sample>>8))
			}
		}
		return samples
	}
	bytes, chroma := f.SampleBytes(), f.ChromaSize(size)
	v := &scene.YUV{Size: size, Format: f, Y: plane(size, bytes, false), Cb: plane(chroma, bytes, true), Cr: plane(chroma, bytes, true)}
	if d.oneIn(4) {
		v.A = plane(size, 1, false)
	}
	p, err := scene.AdoptYUV(v)
	if err != nil {
		panic(err) // the planes were made to measure
	}
	return p
}
