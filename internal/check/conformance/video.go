package conformance

import (
	"image"
	"image/color"

	"example.com/glview/scene"
)

// yuv makes a frame of any bytes in any format.
func (d *dice) yuv(size image.Point) *scene.Picture {
	f := scene.YUVFormat{
		Matrix: scene.Matrix(d.IntN(3)), FullRange: d.oneIn(2),
		HalfX: !d.oneIn(4), HalfY: d.oneIn(2), CentredX: d.oneIn(2), CentredY: d.oneIn(2),
	}
	plane := func(size image.Point) []uint8 {
		levels := make([]uint8, size.X*size.Y)
		for i := range levels {
			levels[i] = d.level()
		}
		return levels
	}
	v := &scene.YUV{Size: size, Format: f, Y: plane(size), Cb: plane(f.ChromaSize(size)), Cr: plane(f.ChromaSize(size))}
	if d.oneIn(4) {
		v.A = plane(size)
	}
	p, err := scene.AdoptYUV(v)
	if err != nil {
		panic(err) // the planes were made to measure
	}
	return p
}

// resizedVideo shows a part of a frame at another size, which may be larger.
func (d *dice) resizedVideo(frame *scene.Picture) scene.Layer {
	part := frame.Bounds()
	part.Min = image.Pt(d.IntN(min(part.Max.X, 3)), d.IntN(min(part.Max.Y, 3)))
	l := scene.Layer{Picture: frame.Crop(part), Size: d.size(60)}
	if d.oneIn(2) {
		l.Effects.Radius = scene.Pixel
	}
	return l
}

// screenShot makes a layer with stretches of screen, of subject and of mixes,
// and a key whose every setting is by chance.
func (d *dice) screenShot(size image.Point) scene.Layer {
	shot := &scene.Shot{
		Left: [3]int8{-1, 1, 0}, Right: [3]int8{0, 1, -1}, Spill: [3]int8{0, 1, 0}, Linear: d.oneIn(2),
		Noise: uint8(d.IntN(64)),
	}
	screen := color.NRGBA{R: 20, G: 180, B: 60, A: 128}
	switch d.IntN(4) {
	case 0:
		shot.Left, shot.Right, shot.Spill, screen.R = [3]int8{-1, 2, -1}, [3]int8{1, 0, -1}, [3]int8{1, 1, 0}, 175
	case 1:
		shot.Left, shot.Right, shot.Spill, screen.G, screen.B = [3]int8{0, -1, 1}, [3]int8{-1, 0, 1}, [3]int8{0, 0, 1}, 70, 200
	}
	shot.Plate = d.paint(size, func(style, _, _ int) color.NRGBA {
		if style == 0 && d.oneIn(2) {
			return d.color(d.level())
		}
		return screen
	})
	subject := d.color(255)
	picture := d.paint(size, func(style, _, _ int) color.NRGBA {
		share := [...]int{0, 0, 255, int(d.level()), -1}[style]
		if share < 0 {
			return d.color(d.level())
		}
		mix := func(a, b uint8) uint8 { return uint8((int(a)*share+int(b)*(255-share))/255) ^ uint8(d.IntN(4)) }
		return color.NRGBA{R: mix(subject.R, screen.R), G: mix(subject.G, screen.G), B: mix(subject.B, screen.B), A: 255}
	})
	key := &scene.ScreenKey{Shot: shot}
	if d.oneIn(2) {
		key.ClipBlack, key.ClipWhite, key.KeepSpill, key.Shrink = d.level(), d.level(), d.level(), uint8(d.IntN(4))
	}
	return scene.Layer{Picture: picture, Screen: key}
}

// Video draws frames of YUV, of keyed screens, and of both at once.
func Video(frames int) Case {
	return sequence("video", func(yield func(*scene.Frame) bool) {
		d := newDice(7)
		for n := range frames {
			size := [...]image.Point{d.size(100), d.size(100), d.size(3), {d.between(1, 40), 600}}[n%4]
			layer := d.screenShot(size)
			switch n % 3 {
			case 0:
				layer = scene.Layer{Picture: d.yuv(size)}
			case 1:
				layer.Picture = d.yuv(size.Add(image.Pt(3, 1))).Crop(image.Rectangle{Max: size}.Add(image.Pt(1, 1)))
			}
			if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{layer}}) {
				return
			}
			layer = d.screenShot(size)
			if n%3 == 0 {
				layer = d.resizedVideo(d.yuv(size.Add(image.Pt(2, 1))))
			}
			if !yield(&scene.Frame{Size: size, Layers: []scene.Layer{layer}}) {
				return
			}
		}
	})
}
