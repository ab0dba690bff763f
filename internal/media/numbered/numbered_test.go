package numbered_test

import (
	"testing"

	"example.com/glview/internal/media/numbered"
)

func TestOnlyAPlaceForANumberIsAPattern(t *testing.T) {
	for path, want := range map[string]string{
		"f_%04d.png": "f_0057.png", "%d.png": "57.png", "%3d_a.png": "057_a.png", "f%01dx.png": "f57x.png",
		"50%/%s_%03d.png": "50%/%s_057.png",
		"50%.png":         "", "50%done.png": "", "my%20dog.png": "", "%d/a.png": "", "a.png": "",
	} {
		got := ""
		if p, ok := numbered.Parse(path); ok {
			got = p.Name(57)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
