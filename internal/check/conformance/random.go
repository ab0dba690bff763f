package conformance

import (
	"fmt"
	"image"
	"iter"

	"example.com/glview/scene"
)

// Random returns the random case with that number, the same on every machine.
// It is a few frames that share pictures, the later ones partly redrawn.
func Random(seed int) Case {
	return Case{fmt.Sprintf("random/%d", seed), func() iter.Seq[Step] {
		return func(yield func(Step) bool) {
			d := newDice(1000 + seed)
			f := &scene.Frame{Size: d.size(150), Background: d.color(d.level())}
			if d.oneIn(4) {
				f.Size = image.Pt(d.between(700, 1500), d.between(1, 20))
			}
			for range d.between(1, 6) {
				f.Layers = append(f.Layers, d.layer(f.Size))
			}
			for n := range 4 {
				step := Step{Frame: f}
				if n > 0 {
					f.Layers[d.IntN(len(f.Layers))] = d.layer(f.Size)
					for range d.IntN(4) {
						corner := d.size(150).Sub(image.Pt(20, 20))
						step.Regions = append(step.Regions, image.Rectangle{Min: corner, Max: corner.Add(d.size(f.Size.X))})
					}
				}
				if !yield(step) {
					return
				}
			}
		}
	}}
}

func (d *dice) size(most int) image.Point { return image.Pt(d.between(1, most), d.between(1, most)) }

func (d *dice) alphaKind() scene.AlphaKind { return scene.AlphaKind(d.IntN(3)) }

func (d *dice) layer(canvas image.Point) scene.Layer {
	var l scene.Layer
	size, count := d.size(40), d.between(0, 60)
	if d.oneIn(2) {
		size, count = canvas.Add(d.size(9)).Sub(image.Pt(1, 1)), 1
	}
	switch d.IntN(8) {
	case 0:
		l.Color, l.Size = d.color(d.level()), size
	case 1:
		l.Color, l.Fog = d.color(d.level()), d.fog(canvas)
	case 2:
		l.Picture, l.AndMask = d.figure(size, d.oneIn(2))
		l.Blend = [...]scene.Blend{scene.Over, scene.Xor}[d.IntN(2)]
	default:
		l.Picture = d.picture(size.Add(image.Pt(3, 2)), d.alphaKind()).Crop(image.Rect(2, 1, 2+size.X, 1+size.Y))
		if d.oneIn(2) {
			l.Key = &scene.Key{Color: keyColor, Tolerance: [...]uint8{0, 0, 2, d.level()}[d.IntN(4)]}
		}
	}
	if l.AndMask == nil {
		d.thin(&l, size)
	}
	d.place(&l, count, canvas, size)
	return l
}

// thin may give a layer a mask, an opacity and the classic blend.
func (d *dice) thin(l *scene.Layer, size image.Point) {
	if d.oneIn(5) {
		l.Mask = d.picture([...]image.Point{size, d.size(50)}[d.IntN(2)], d.alphaKind())
	}
	if d.oneIn(3) {
		l.Fade = scene.Fade(d.level())
	}
	if d.oneIn(6) {
		l.Blend = scene.Mix256
	}
}

func (d *dice) place(l *scene.Layer, count int, canvas, size image.Point) {
	warped := d.oneIn(3)
	if count == 1 && !warped && d.oneIn(2) {
		return
	}
	l.Placements, l.Filter = d.placements(count, canvas, size, warped), scene.Filter(d.IntN(2))
	if d.oneIn(3) {
		l.Anchor = &scene.Point{X: scene.Coord(d.IntN(size.X << 8)), Y: scene.Coord(size.Y << 7)}
	}
	if warped && d.oneIn(3) {
		l.Size = d.size(60)
	}
	cells := 1
	if l.Picture != nil && min(size.X, size.Y) > 8 && d.oneIn(3) {
		l.Sheet = scene.Sheet{Cell: size.Div(3), Margin: d.IntN(3), Spacing: d.IntN(3)}
		cells = l.Sheet.Count(size)
	}
	fading := d.oneIn(4)
	for i := range l.Placements {
		l.Placements[i].Cell = uint32(d.IntN(cells))
		if fading {
			l.Placements[i].Fade = scene.Fade(d.level())
		}
	}
}

func (d *dice) fog(canvas image.Point) *scene.Fog {
	f := &scene.Fog{Falloff: scene.Falloff(d.IntN(3))}
	farthest := float64(canvas.X + canvas.Y)
	switch d.IntN(4) {
	case 0:
		f.Depth, f.Invert, farthest = d.picture(d.size(60), scene.Opaque), d.oneIn(2), 1
	case 1:
		f.Origin = &scene.Point{X: scene.Coord(d.IntN(canvas.X << 8)), Y: scene.Coord(d.IntN(canvas.Y << 8))}
	case 2:
		far := 1 << d.between(12, 30)
		f.Origin = &scene.Point{X: scene.Coord(d.between(-far, far)), Y: scene.Coord(d.between(-far, far))}
	}
	if !d.oneIn(3) {
		f.Density = float64(d.between(1, 400)) / 20 / farthest
		f.Start, f.End = farthest/float64(d.between(2, 20)), farthest/float64(d.between(1, 4))
	}
	return f
}
