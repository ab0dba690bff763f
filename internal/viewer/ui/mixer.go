package ui

import (
	"image"
	"image/color"
	"math"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A Hue is a share of the way round the colour wheel, from red.
type Hue float64

// A Mixer chooses a solid colour by its hue, saturation and brightness.
type Mixer struct {
	Colour     color.NRGBA
	Hue        *Hue   // remembered, as a grey has none
	Begin, End func() // round each drag
	Set        func(color.NRGBA)
}

func (h Hue) colour(saturation, value float64) color.NRGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+exact.Mul(float64(h), 6), 6)
		return uint8(exact.Round(exact.Mul(exact.Mul(value, 255), 1-exact.Mul(saturation, max(min(k, 4-k, 1), 0)))))
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: 255}
}

// follow turns the hue to a colour's, unless it gives that colour already, and returns the rest of the colour.
func (h *Hue) follow(c color.NRGBA) (saturation, value float64) {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	most, chroma := max(r, g, b), max(r, g, b)-min(r, g, b)
	saturation, value = chroma/max(most, 1), most/255
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	if own := h.colour(saturation, value); near(own.R, c.R) && near(own.G, c.G) && near(own.B, c.B) {
		return saturation, value
	}
	sixths := Pick(most == r, 6+(g-b)/chroma, Pick(most == g, 2+(b-r)/chroma, 4+(r-g)/chroma))
	*h = Hue(math.Mod(sixths/6, 1))
	return saturation, value
}

// A gradient is the square of a hue's shades or, for a negative one, the strip of all hues.
type gradient struct {
	hue  Hue
	size image.Point
}

func (s *Screen) gradient(a Area, hue Hue) {
	g := gradient{hue, s.Pixels(a).Size()}
	if a.Empty() {
		return
	}
	s.Picture(a, s.gradients.Get(g, func() (*scene.Picture, int) {
		p := prepare.Build(g.size, func(dst []color.NRGBA, y int) {
			down := float64(y) / float64(max(g.size.Y-1, 1))
			for x := range dst {
				dst[x] = Pick(hue < 0, Hue(down).colour(1, 1), hue.colour(float64(x)/float64(max(g.size.X-1, 1)), 1-down))
			}
		})
		return p, p.Bytes()
	}))
}

// Mixer adds a square of shades, and a strip of hues at its right.
func (s *Screen) Mixer(a Area, m Mixer) {
	saturation, value := m.Hue.follow(m.Colour)
	pad := func(a Area, hue Hue, x, y float64, set func(x, y float64)) {
		box := s.Pixels(a)
		share := func(at float64, from, length int) float64 {
			return min(max((at-float64(from))/float64(max(length-1, 1)), 0), 1)
		}
		drag := func(p Point) { set(share(p.X, box.Min.X, box.Dx()), share(p.Y, box.Min.Y, box.Dy())) }
		s.Region(Region{Rect: a, Grip: Pushed, Drag: drag, Release: m.End, Press: func(p Point) {
			m.Begin()
			drag(p)
		}})
		s.gradient(a, hue)
		knob := Box(a.Min.X+int(exact.Mul(x, float64(a.Dx()))), a.Min.Y+int(exact.Mul(y, float64(a.Dy()))), 0, 0)
		s.Round(knob.Centre(14, 14), 7, Shade)
		s.Round(knob.Centre(12, 12), 6, 0xffffffff)
		s.Round(knob.Centre(8, 8), 4, InkOf(Pick(hue < 0, m.Hue.colour(1, 1), hue.colour(saturation, value))))
	}
	a = a.Pad(0, 4)
	pad(a.Right(14), -1, 0.5, float64(*m.Hue), func(_, y float64) {
		*m.Hue = Hue(y)
		m.Set(m.Hue.colour(saturation, value))
	})
	a.Right(10)
	pad(a, *m.Hue, saturation, 1-value, func(x, y float64) { m.Set(m.Hue.colour(x, 1-y)) })
}
