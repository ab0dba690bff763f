package memory

import (
	"runtime/debug"
	"testing"
)

func TestCheckHeedsTheLimit(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100e6))
	if small, large := Check(20e6), Check(200e6); small != nil || large == nil {
		t.Errorf("20 MB: %v; 200 MB: %v", small, large)
	}
}
