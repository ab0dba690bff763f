package cpu_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/damage"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

var magenta = color.NRGBA{R: 255, B: 255, A: 255}

// traffic is keyed 32×32 rings over a noisy map.
func traffic(size image.Point, count int, filter scene.Filter) *scene.Frame {
	noisy := func(size image.Point, keyed func(x, y int) bool) *scene.Picture {
		return prepare.Build(size, func(dst []color.NRGBA, y int) {
			rng := rand.New(rand.NewPCG(uint64(y), 0))
			for x := range dst {
				if dst[x] = (color.NRGBA{R: uint8(rng.Uint32()), G: 1 | uint8(rng.Uint32()), A: 255}); keyed(x, y) {
					dst[x] = magenta
				}
			}
		})
	}
	ring := noisy(image.Pt(32, 32), func(x, y int) bool { return math.Abs(math.Hypot(float64(x)-15.5, float64(y)-15.5)-10) > 5 })
	rng, placements := rand.New(rand.NewPCG(1, 1)), make([]scene.Placement, count)
	for i := range placements {
		placements[i].At = scene.Pt(rng.Float64()*float64(size.X-32), rng.Float64()*float64(size.Y-32))
	}
	return &scene.Frame{Size: size, Layers: []scene.Layer{
		{Picture: noisy(size, func(int, int) bool { return false })},
		{Picture: ring, Key: &scene.Key{Color: magenta}, Filter: filter, Placements: placements},
	}}
}

func advance(f *scene.Frame, turn scene.Angle) {
	placements, width := f.Layers[1].Placements, scene.Coord(f.Size.X-32)*scene.Pixel
	for i := range placements {
		p := &placements[i]
		if p.At.X += 2 * scene.Pixel; p.At.X > width {
			p.At.X -= width
		}
		if p.Rotate += turn * scene.Angle(1+i%50); p.Rotate >= 360*scene.Degree {
			p.Rotate -= 360 * scene.Degree
		}
	}
}

// Each iteration moves every symbol, then plans and draws the frame.
func BenchmarkMovingSymbols(b *testing.B) {
	hd, uhd := image.Pt(1920, 1080), image.Pt(3840, 2160)
	for _, c := range []struct {
		name        string
		frame       *scene.Frame
		turn        scene.Angle
		onlyChanges bool
	}{
		{"100000-keyed-1080p", traffic(hd, 100_000, scene.Nearest), 0, false},
		{"10000-turning-1080p", traffic(hd, 10_000, scene.Linear), scene.Degree / 7, false},
		{"100-over-4K/whole", traffic(uhd, 100, scene.Nearest), 0, false},
		{"100-over-4K/changes", traffic(uhd, 100, scene.Nearest), 0, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := open(b, cpu.Options{})
			defer r.Close()
			canvas, err := r.NewCanvas(c.frame.Size)
			if err != nil {
				b.Fatal(err)
			}
			var tracker damage.Tracker
			draw := func() {
				advance(c.frame, c.turn)
				var regions []image.Rectangle
				if c.onlyChanges {
					regions, _ = tracker.Next(c.frame)
				}
				if err := canvas.Draw(c.frame, regions...); err != nil {
					b.Fatal(err)
				}
			}
			for range 3 {
				draw()
			}
			for b.Loop() {
				draw()
			}
		})
	}
}

// Each iteration converts, keys and composites a new 1080p frame.
func BenchmarkKeyedVideoFrame(b *testing.B) {
	f := traffic(image.Pt(1920, 1080), 0, scene.Linear)
	format := scene.YUVFormat{HalfX: true, HalfY: true, CentredY: true}
	planes := [3][]uint8{make([]uint8, 1920*1080), make([]uint8, 960*540), make([]uint8, 960*540)}
	for n, plane := range planes {
		for i := range plane {
			// The middle third of each row is skin, the rest green.
			plane[i] = [2][3]uint8{{129, 96, 55}, {172, 108, 152}}[i*3*1080/min(n+1, 2)/len(plane)%3%2][n] + uint8(i*i%3)
		}
	}
	next := func() *scene.Picture {
		p, err := scene.AdoptYUV(&scene.YUV{Size: f.Size, Format: format, Y: planes[0], Cb: planes[1], Cr: planes[2]})
		if err != nil {
			b.Fatal(err)
		}
		return p
	}
	shot, err := screen.Find([]*scene.Picture{next()}, screen.Options{})
	if err != nil {
		b.Fatal(err)
	}
	r := open(b, cpu.Options{})
	defer r.Close()
	canvas, err := r.NewCanvas(f.Size)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		f.Layers[1] = scene.Layer{Picture: next(), Screen: &scene.ScreenKey{Shot: shot}}
		if err := canvas.Draw(f); err != nil {
			b.Fatal(err)
		}
	}
}
