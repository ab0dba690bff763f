package fog

import (
	"image"
	"math"
	"testing"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

func TestRadialLookupAgreesAtEveryThreshold(t *testing.T) {
	const farthest = 2 * pixel.FogReach * pixel.FogReach
	for _, f := range []scene.Fog{{}, {Density: 1e-5}, {Density: 3}, {Falloff: scene.Exp2}, {Falloff: scene.Ramp}, {Falloff: scene.Ramp, Start: 300}} {
		for _, alpha := range []uint8{255, 90, 1, 0} {
			field := Describe(&f, alpha, image.Pt(1920, 1080), nil).Field()
			entries := field.RadialLookup()
			if entries == nil {
				t.Fatalf("%+v at alpha %d has no lookup table", f, alpha)
			}
			for _, threshold := range field.Table {
				for _, squared := range []uint32{min(threshold, farthest), min(threshold-1, farthest)} {
					for _, off := range []float64{-1, 0, 1} { // a float that is rounded badly
						rounded := float32(squared) + 256
						if squared >= 1<<24 {
							rounded = math.Nextafter32(rounded, rounded*float32(1+off))
						}
						entry := entries[math.Float32bits(rounded)>>BucketShift-FirstBucket]
						if got, want := uint8((entry+squared)>>24), pixel.FogLevel(&field.Table, squared); got != want {
							t.Fatalf("%+v at alpha %d: level %d at %d, want %d", f, alpha, got, squared, want)
						}
					}
				}
			}
		}
	}
}

func TestSteepFogHasNoRadialLookup(t *testing.T) {
	wall := &scene.Fog{Falloff: scene.Ramp, Start: 900, End: 910}
	if Describe(wall, 255, image.Pt(1920, 1080), nil).Field().RadialLookup() != nil {
		t.Error("255 levels within 10 pixels were given a bucket each")
	}
}
