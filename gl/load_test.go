//go:build cgo

package gl

import (
	"image"
	"testing"
)

func TestBandsKeepARunWithinTheLimit(t *testing.T) {
	r := open(t, Options{Limits: Limits{SamplesPerRun: 1 << 29}})
	defer r.Close()
	area := image.Rect(5, 9, 7680, 4320)
	var sixteen load
	sixteen.add(loadOf(isLinear, area.Size()), 16)
	_ = r.do(func() error {
		next := area.Min.Y
		for band := range r.bands(area, sixteen) {
			if samples := band.Dx() * band.Dy() * 16 * 8; samples > 1<<29 || r.unsent > 1<<29 || band.Min.Y != next {
				t.Errorf("band %v, after row %d, has %d samples, and %d are unsent", band, next, samples, r.unsent)
			}
			next = band.Max.Y
		}
		if next != area.Max.Y {
			t.Errorf("the bands end at row %d", next)
		}
		return nil
	})
}
