package glversion

import "testing"

func TestWhatVersionStringsOffer(t *testing.T) {
	for text, want := range map[string]struct{ usable, compute bool }{
		"4.6.0 NVIDIA 550.54.14":         {true, true},
		"4.3 (Core Profile) Mesa 22.3.6": {true, true},
		"4.1 Metal - 88":                 {true, false},
		"3.3.0 - Build 27.20.100":        {true, false},
		"3.1 Mesa 24.2.8":                {false, false},
		"OpenGL ES 3.1 Mesa 24.2.8":      {true, true},
		"OpenGL ES 3.2 v1.g13p0":         {true, true},
		"OpenGL ES 3.0 (ANGLE 2.1)":      {false, false},
		"OpenGL ES-CM 1.1":               {false, false},
		"":                               {false, false},
	} {
		if v := Parse(text); v.Usable() != want.usable || v.HasCompute() != want.compute {
			t.Errorf("%q is read as %+v, want %+v", text, v, want)
		}
	}
}
