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

func TestAtan2(t *testing.T) {
	for degrees := -179.9; degrees < 180; degrees += 0.37 {
		sin, cos := SinCos(degrees)
		if got := Atan2(3*sin, 3*cos); math.Abs(got-degrees) > 1e-11 {
			t.Fatalf("Atan2 at %v° = %v", degrees, got)
		}
	}
	for v, want := range map[[2]float64]float64{{0, 0}: 0, {0, 2}: 0, {2, 0}: 90, {0, -2}: 180, {-2, 0}: -90, {2, -2}: 135} {
		if got := Atan2(v[0], v[1]); got != want {
			t.Errorf("Atan2(%v) = %v, want %v", v, got, want)
		}
	}
}
