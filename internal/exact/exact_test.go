package exact

import (
	"math"
	"testing"
)

func TestAgainstPackageMath(t *testing.T) {
	for degrees := -725.0; degrees < 725; degrees += 0.37 {
		sin, cos := SinCos(degrees)
		if wantSin, wantCos := math.Sincos(degrees * math.Pi / 180); math.Hypot(sin-wantSin, cos-wantCos) > 1e-13 {
			t.Fatalf("SinCos(%v) = %v, %v", degrees, sin, cos)
		}
	}
	for x := 1e-9; x < 1e9; x *= 1.37 {
		if got := Log(x); math.Abs(got-math.Log(x)) > 1e-13 {
			t.Fatalf("Log(%v) = %v", x, got)
		}
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	for degrees, want := range map[float64][2]float64{0: {0, 1}, 90: {1, 0}, 180: {0, -1}, -90: {-1, 0}, 630: {-1, 0}} {
		if sin, cos := SinCos(degrees); [2]float64{sin, cos} != want {
			t.Errorf("SinCos(%v) = %v, %v", degrees, sin, cos)
		}
	}
}
