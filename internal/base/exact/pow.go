package exact

import "math"

// Pow returns x to the power y. It is 0 unless x is positive.
func Pow(x, y float64) float64 {
	if x <= 0 {
		return 0
	}
	// x^y = 2^n * e^r, and |r| is at most 0.35. Past ±1000 the result is 0 or infinite.
	power := min(max(Mul(y, Log(x)), -1000), 1000)
	n := Round(power / math.Ln2)
	r := power - Mul(n, math.Ln2)
	sum := 1.0
	for k := 14.0; k > 0; k-- {
		sum = 1 + Mul(sum, r/k)
	}
	return math.Ldexp(sum, int(n))
}
