// Package exact does floating-point arithmetic that gives the same bits on
// every processor.
//
// IEEE 754 fixes the results of +, -, *, / and square root. Go departs from it
// in two ways: it may fuse a multiply into a following add, and package math
// has assembly for some processors. So wherever a result can reach a pixel,
// products go through [Mul] and the functions here stand in for math's. A test
// looks for fused instructions in the arm64 build.
package exact

import "math"

// Mul returns a*b, rounded before anything is added to it.
func Mul(a, b float64) float64 { return float64(a * b) }

// Lerp returns the value a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + Mul(b-a, t) }

// Round returns the nearest whole number. Halves round up.
func Round(v float64) float64 { return math.Floor(float64(v) + 0.5) }

// Hypot returns the length of the vector (x, y).
func Hypot(x, y float64) float64 { return math.Sqrt(Mul(x, x) + Mul(y, y)) }

// SinCos returns the sine and cosine of an angle in degrees. At quarter turns
// they are exactly 0 and ±1.
func SinCos(degrees float64) (sin, cos float64) {
	quarters := Round(degrees / 90)
	x := Mul(degrees-Mul(quarters, 90), math.Pi/180)
	xx := Mul(x, x)
	// Taylor series by Horner's rule; |x| is at most π/4.
	sin, cos = 1, 1
	for _, k := range [...]float64{14, 12, 10, 8, 6, 4, 2} {
		sin = 1 - Mul(sin, xx/Mul(k, k+1))
		cos = 1 - Mul(cos, xx/Mul(k, k-1))
	}
	sin = Mul(sin, x)
	for range int64(quarters) & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// Log returns the natural logarithm of x, which must be positive.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	// log f = 2*atanh((f-1)/(f+1)), and that argument is at most 1/3.
	z := (fraction - 1) / (fraction + 1)
	sum := 0.0
	for k := 35.0; k > 0; k -= 2 {
		sum = Mul(sum, Mul(z, z)) + 2/k
	}
	return Mul(z, sum) + Mul(float64(exponent), math.Ln2)
}

// Atan2 returns the angle of the vector (x, y) in degrees, from -180 to 180.
// Along the axes and diagonals it is exact.
func Atan2(y, x float64) float64 {
	switch {
	case y < 0:
		return -Atan2(-y, x)
	case x < 0:
		return 180 - Atan2(y, -x)
	case y == 0:
		return 0
	case y == x:
		return 45
	case y > x:
		return 90 - Atan2(x, y)
	}
	// The tangent of half the angle is at most 0.42, where the series is quick.
	z := y / (x + Hypot(x, y))
	sum := 0.0
	for k := 41.0; k > 0; k -= 2 {
		sum = 1/k - Mul(sum, Mul(z, z))
	}
	return Mul(Mul(z, sum), 360/math.Pi)
}
