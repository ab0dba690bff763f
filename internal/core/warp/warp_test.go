package warp

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// The way forward, from a texel to the canvas, is written here from the manual.
// The Map is the way back, so the two must cancel.
func TestMapUndoesThePlacement(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	size, anchor := image.Pt(40, 24), scene.Pt(10, 6)
	shape := ShapeOf(&scene.Layer{Size: size, Anchor: &anchor}, image.Pt(500, 500))
	for range 200 {
		p := scene.Placement{
			At: scene.Pt(200+50*random.Float64(), 200+50*random.Float64()), Rotate: scene.Deg(1 + 88*random.Float64() + 90*float64(random.IntN(4))),
			ScaleX: scene.Times(1 + 2*random.Float64()), ScaleY: scene.Times(-1 - random.Float64()),
		}
		pose := shape.Pose(&p)
		mapping, bounds := pose.Map(size), pose.Bounds(image.Pt(500, 500))
		window := mapping.Window(bounds.Min.X, bounds.Min.Y)
		sin, cos := math.Sincos(p.Rotate.Degrees() * math.Pi / 180)
		for range 50 {
			x, y := 150+random.IntN(150), 150+random.IntN(150)
			u, v := mapping.Texel(x, y)
			tx, ty := float64(u)/(1<<pixel.TexelBits), float64(v)/(1<<pixel.TexelBits)
			dx, dy := (tx-10)*p.ScaleX.Ratio(), (ty-6)*p.ScaleY.Ratio()
			backX, backY := p.At.X.Pixels()+dx*cos-dy*sin, p.At.Y.Pixels()+dx*sin+dy*cos
			if math.Hypot(backX-float64(x)-0.5, backY-float64(y)-0.5) > 0.02 {
				t.Fatalf("%+v: pixel (%d, %d) leads to the texel that lies at (%.3f, %.3f)", p, x, y, backX, backY)
			}
			room := min(tx, 40-tx, ty, 24-ty)
			if inside := mapping.Edges(x, y).Inside(); math.Abs(room) > 0.02 && inside != (room > 0) {
				t.Fatalf("%+v: pixel (%d, %d) is at texel (%.2f, %.2f), but Inside is %v", p, x, y, tx, ty, inside)
			}
			if mapping.Edges(x, y).Feather(255) == 0 {
				continue
			}
			if !image.Pt(x, y).In(bounds) {
				t.Fatalf("%+v: pixel (%d, %d) is covered, but outside %v", p, x, y, bounds)
			}
			if wu, wv := window.Texel(x-bounds.Min.X, y-bounds.Min.Y); wu != u || wv != v {
				t.Fatalf("%+v: the window gives (%d, %d) and the map (%d, %d)", p, wu, wv, u, v)
			}
		}
	}
}

func TestTextureIsAtMostAFifthLargerThanDrawn(t *testing.T) {
	shape := Shape{Cell: image.Pt(1000, 1000), Size: image.Pt(1000, 1000)}
	for scale := 0.01; scale < 2; scale *= 1.03 {
		drawn := min(1000*scale, 1000)
		if got := float64(shape.Texture(&scene.Placement{ScaleX: scene.Times(scale)}).X); got < drawn-0.1 || got > 1.2*drawn+1 {
			t.Errorf("at scale %.3f the texture has %g texels for %.1f pixels", scale, got, drawn)
		}
	}
}
