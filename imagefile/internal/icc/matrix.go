package icc

import "example.com/glview/internal/base/exact"

// A matrix of primaries has a row of XYZ for each.
type matrix [3][3]float64

func d50() [3]float64 { return [3]float64{0.9642, 1, 0.8249} }

// toSRGB returns how much each of sRGB's channels takes from each primary. Its
// rows are scaled to add up to 1, so that grey stays grey.
func (m matrix) toSRGB() (mix matrix) {
	srgb := srgbPrimaries()
	for i := range mix {
		// By Cramer's rule; the determinant goes out with the scaling.
		sum := 0.0
		for j, primary := range m {
			mix[i][j] = determinant(primary, srgb[(i+1)%3], srgb[(i+2)%3])
			sum += mix[i][j]
		}
		for j := range mix[i] {
			mix[i][j] /= sum
		}
	}
	return mix
}

// xyzToSRGB is [matrix.toSRGB] for XYZ itself, or for its shares of white's.
func xyzToSRGB(sharesOfWhite bool) matrix {
	white := d50()
	mix := matrix{{0: white[0]}, {1: white[1]}, {2: white[2]}}.toSRGB()
	if !sharesOfWhite {
		for i := range 9 {
			mix[i/3][i%3] /= white[i%3]
		}
	}
	return mix
}

func determinant(p, u, v [3]float64) (sum float64) {
	for k := range 3 {
		sum += exact.Mul(p[k], exact.Mul(u[(k+1)%3], v[(k+2)%3])-exact.Mul(u[(k+2)%3], v[(k+1)%3]))
	}
	return sum
}

// parts returns how much of each row adds up to v.
func (m matrix) parts(v [3]float64) (amounts [3]float64) {
	for i := range amounts {
		amounts[i] = determinant(v, m[(i+1)%3], m[(i+2)%3]) / determinant(m[0], m[1], m[2])
	}
	return amounts
}

// Chromaticities are the x and y of white, red, green and blue.
type Chromaticities [4][2]float64

// primaries returns the XYZ of red, green and blue, with white moved to D50 by
// Bradford's method: each of three cone responses is scaled.
func (c Chromaticities) primaries() (m matrix) {
	xyz := func(xy [2]float64) [3]float64 { return [3]float64{xy[0] / xy[1], 1, (1 - xy[0] - xy[1]) / xy[1]} }
	cones := matrix{{0.9869929, 0.4323053, -0.0085287}, {-0.1470543, 0.5183603, 0.0400428}, {0.1599627, 0.0492912, 0.9684867}}
	white, unit := xyz(c[0]), matrix{xyz(c[1]), xyz(c[2]), xyz(c[3])}
	from, to := cones.parts(white), cones.parts(d50())
	for i, amount := range unit.parts(white) {
		for cone, response := range cones.parts(unit[i]) {
			adapted := exact.Mul(exact.Mul(amount, response), to[cone]/from[cone])
			for k := range 3 {
				m[i][k] += exact.Mul(adapted, cones[cone][k])
			}
		}
	}
	return m
}
