package scene

import "image/color"

// PaleGrey is the usual colour of fog.
var PaleGrey = color.NRGBA{R: 0xc8, G: 0xd0, B: 0xd8, A: 0xff}

// Fog thickens with the distance r from the observer. That is the distance in
// pixels from Origin or, if Depth is set, that picture's grey level from 0
// (black, near) to 1 (white, far).
//
// Its colour is the layer's, or [PaleGrey] if that was never set.
type Fog struct {
	Falloff Falloff

	// Density is for Exp and Exp2. Zero picks the density that gives 95% at
	// the farthest point; for no fog, leave the layer out.
	Density float64

	// Start and End are where Ramp fog begins and where it is solid. An End of
	// zero is the farthest point.
	Start, End float64

	Origin *Point   // nil is the bottom centre of the canvas
	Depth  *Picture // stretched over the canvas
	Invert bool     // white is near in Depth
}

// Falloff is the curve from distance r to the share F of fog.
type Falloff uint8

// The falloffs.
const (
	Exp  Falloff = iota // F = 1 - exp(-density*r)
	Exp2                // F = 1 - exp(-(density*r)²)
	Ramp                // F is linear from Start to End
)
