package exact_test

import (
	"math"
	"testing"

	"example.com/glview/internal/base/exact"
)

func TestPowAgreesWithMath(t *testing.T) {
	for _, y := range []float64{0.45, 1, 2.4, 30} {
		for x := 0.0; x < 3; x += 0.01 {
			if got, want := exact.Pow(x, y), math.Pow(x, y); math.Abs(got-want) > want*1e-12 {
				t.Errorf("Pow(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}
