//go:build cgo

package backend

import "testing"

func TestACardsCopyRateIsMeasured(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it copies gigabytes")
	}
	if rate, err := cardCopyRate(1); err != nil || rate <= 0 {
		t.Errorf("got %v bytes a second, and error %v", rate, err)
	}
}
