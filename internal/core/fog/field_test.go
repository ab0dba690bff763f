package fog

import (
	"image"
	"math"
	"testing"

	"example.com/glview/scene"
)

func TestLevelsFollowTheCurves(t *testing.T) {
	canvas, origin := image.Pt(400, 300), scene.Pt(120.5, 280)
	for name, test := range map[string]struct {
		fog   scene.Fog
		share func(r float64) float64
	}{
		"exp":  {scene.Fog{Density: 0.01}, func(r float64) float64 { return 1 - math.Exp(-0.01*r) }},
		"exp2": {scene.Fog{Falloff: scene.Exp2, Density: 0.006}, func(r float64) float64 { return 1 - math.Exp(-0.006*r*0.006*r) }},
		"ramp": {scene.Fog{Falloff: scene.Ramp, Start: 50, End: 250}, func(r float64) float64 { return min(max((r-50)/200, 0), 1) }},
	} {
		for _, alpha := range []uint8{255, 100} {
			test.fog.Origin = &origin
			field := Describe(&test.fog, alpha, canvas, nil).Field()
			for y := 0; y < canvas.Y; y += 7 {
				for x := range canvas.X {
					want := float64(alpha) * test.share(math.Hypot(float64(x)-120.5, float64(y)-280))
					if got := field.Level(x, y); math.Abs(float64(got)-want) > 0.55 {
						t.Fatalf("%s at alpha %d: pixel (%d, %d) has level %d, want %.2f", name, alpha, x, y, got, want)
					}
				}
			}
		}
	}
}

func TestUsualFogIs95PercentAtTheFarthestPixel(t *testing.T) {
	for _, falloff := range []scene.Falloff{scene.Exp, scene.Exp2} {
		field := Describe(&scene.Fog{Falloff: falloff}, 255, image.Pt(200, 100), nil).Field()
		if far, near := field.Level(0, 0), field.Level(100, 99); far != 242 || near > 6 {
			t.Errorf("falloff %d: the far corner has level %d and the bottom centre %d, want 242 and about 0", falloff, far, near)
		}
	}
}
