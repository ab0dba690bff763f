package main

import (
	"math"

	"example.com/glview/assets/internal/paint"
	"example.com/glview/internal/base/exact"
)

// stride is the ground covered in one cycle of two steps. walk.yaml moves the
// hiker at just this pace, so that a planted foot stays still.
const stride = 144

// hiker draws a walk cycle: 24 cells of 160×272, in rows of eight.
func hiker() paint.Canvas {
	const cells, across, wide, tall = 24, 8, 160, 272
	c := paint.NewCanvas(across*wide, cells/across*tall)
	for i := range cells {
		ground := pt(float64(i%across*wide+wide/2), float64((i/across+1)*tall-10))
		pose(c.Place(ground, 1), float64(i)/cells, float64((i+cells/2)%cells)/cells)
	}
	return c
}

// pose draws the hiker on the origin, given the phase of each leg from 0 to 1.
func pose(c paint.Canvas, near, far float64) {
	// The hips are highest as they pass over the planted foot.
	// Whole pixels keep the torso alike in every cell, which compresses well.
	hip := pt(0, -116-exact.Round(paint.Polar(2.4, exact.Mul(near-0.3, 720)).X))
	body := c.Place(hip, 1)
	c.Fill(rgb(0x5a3020).Fade(0.25), paint.Ellipse(pt(0, 1), 54, 6))
	arm(body, far, rgb(0xa82c30), rgb(0xd89870))
	leg(c, hip, far, rgb(0x1a2c50), rgb(0x4a2a22))
	leg(c, hip, near, rgb(0x2a4878), rgb(0x70402c))
	torso(body)
	arm(body, near, rgb(0xf4604a), rgb(0xf6be94))
}

// footfall returns the ankle and the tilt of the foot. The heel lands at phase
// 0, the foot rolls on to its toe, and from `lift` it swings forward.
func footfall(phase float64) (ankle paint.Point, tilt float64) {
	const lift = 0.6
	if phase > lift {
		from, pushed := footfall(lift)
		to, landing := footfall(0)
		t := (phase - lift) / (1 - lift)
		swing := paint.Shape{from}.Curve(from.X-10, from.Y-18, to.X+8, to.Y+4, to.X, to.Y)
		return swing[int(exact.Round(exact.Mul(t, float64(len(swing)-1))))], exact.Lerp(pushed+10, landing, t)
	}
	tilt = paint.Path(0, -20, 0.1, 0, 0.34, 0, 0.48, 16, lift, 52).Level(phase)
	pivot := pt(19, 10)
	if tilt < 0 {
		pivot.X = -7
	}
	planted := pt(38+pivot.X-exact.Mul(phase, stride), 0)
	return planted.Sub(paint.Shape{pivot}.Turn(tilt)[0]), tilt
}

func leg(c paint.Canvas, hip paint.Point, phase float64, cloth, leather paint.Color) {
	const bone = 54 // thigh and shin alike
	ankle, tilt := footfall(phase)
	down := ankle.Sub(hip)
	reach := down.Length()
	bend := math.Sqrt(max(bone*bone/exact.Mul(reach, reach)-0.25, 0))
	knee := hip.Toward(ankle, 0.5).Add(pt(down.Y, -down.X).Scale(bend, bend))

	boot := paint.Path(-7, -7, 6, -7, 7, -1).Curve(14, 2, 22, 2, 22, 10).Line(-8, 10)
	c.Fill(leather, boot.Turn(tilt).Move(ankle))
	limb(c, cloth, hip, knee, 27, 19)
	limb(c, cloth, knee, ankle.Toward(knee, 0.14), 19, 14)
}

// arm swings against the leg on its own side.
func arm(c paint.Canvas, phase float64, sleeve, skin paint.Color) {
	back := paint.Polar(26, exact.Mul(phase, 360)).X
	shoulder := pt(4, -62)
	elbow := shoulder.Add(paint.Polar(35, 94+back))
	forearm := 66 + exact.Mul(back, 1.4)
	c.Fill(skin, paint.Circle(elbow.Add(paint.Polar(35, forearm)), 6.5))
	limb(c, sleeve, shoulder, elbow, 18, 15)
	limb(c, sleeve, elbow, elbow.Add(paint.Polar(25, forearm)), 15, 12)
}

func limb(c paint.Canvas, ink paint.Ink, from, to paint.Point, first, last float64) {
	c.Fill(ink, paint.Shape{from, to}.Stroke(first, last), paint.Circle(from, exact.Mul(first, 0.5)), paint.Circle(to, exact.Mul(last, 0.5)))
}

// torso draws everything from the hips, which are at the origin, up.
func torso(c paint.Canvas) {
	skin, hair, gold, teal := rgb(0xf6be94), rgb(0x54302a), rgb(0xffbb38), rgb(0x178a90)
	c.Fill(teal, paint.Path(-6, -72).Curve(-34, -80, -42, -64, -42, -24, -42, -8, -24, -10, -10, -12))
	c.Fill(rgb(0x106470), paint.Path(-36, -46).Curve(-52, -48, -50, -16, -36, -20))
	c.Fill(gold, paint.Circle(pt(-25, -82), 11))
	c.Fill(rgb(0xd8862c), paint.Circle(pt(-25, -82), 4.5))
	c.Fill(skin, paint.Path(5, -70, 9, -88).Stroke(11, 11))
	c.Fill(rgb(0xd83c34), paint.Path(-16, 8).Curve(-14, -20, -16, -50, -8, -70, -2, -80, 14, -79, 18, -66, 25, -48, 18, -20, 18, 6))
	c.Fill(teal, paint.Path(-9, -72).Curve(14, -84, 24, -40, -14, -24).Stroke(5, 4))

	head := c.Place(pt(11, -97), 1)
	head.Fill(skin, paint.Ellipse(pt(0, 0), 14.5, 16), paint.Path(13, -4, 18.5, 4, 12, 6))
	head.Fill(hair, paint.Path(8, -12).Curve(2, -4, -4, -6, -4, 2, -6, 12, -12, 14, -18, 12, -14, 4, -18, -6, -12, -12),
		paint.Ellipse(pt(8.5, -2), 1.6, 2), paint.Path(6, 8).Curve(8, 10, 10, 10, 12, 9).Stroke(1, 1))
	head.Fill(gold, paint.Path(-16, -7).Curve(-20, -32, 14, -34, 15, -11))
	head.Fill(rgb(0xe8962c), paint.Path(-17, -8, 16, -12).Stroke(7, 7))
	head.Fill(rgb(0xfff1d6), paint.Circle(pt(-5, -29), 5))
}
